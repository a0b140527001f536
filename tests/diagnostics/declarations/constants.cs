using System;

class Constants
{
    const int First = Second;
    const int Second = First;
    const int Itself = Itself + 1;
    const string Text = "a" + 1;
    const object Boxed = 1;
    const int Runtime = int.Parse("1");
    const byte Narrow = 256;
    const int Divided = 1 / 0;
    static readonly int Field = 1;
    const int FromField = Field;

    void Defaults(int call = int.Parse("1"), object boxed = 1, int text = "a", DateTime made = new DateTime(1)) { }
    void Fine(DateTime empty = new DateTime(), DayOfWeek? day = DayOfWeek.Monday, long wide = 1, string none = null) { }
}

enum Small : byte
{
    Last = 255,
    Beyond,
    Negative = -1,
    Loop = Loop,
    Text = "a",
}

unsafe struct Buffers
{
    fixed int Empty[0];
    fixed long Huge[int.MaxValue];
}
