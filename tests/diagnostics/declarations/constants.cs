using System;

class Constants
{
    const int First = Second; // error CS0110
    const int Second = First;
    const int Itself = Itself + 1; // error CS0110
    const string Text = "a" + 1; // error CS0133
    const object Boxed = 1; // error CS0134
    const int Runtime = int.Parse("1"); // error CS0133
    const byte Narrow = 256; // error CS0031
    const int Divided = 1 / 0; // error CS0020
    static readonly int Field = 1;
    const int FromField = Field; // error CS0133

    void Defaults(int call = int.Parse("1"), object boxed = 1, int text = "a", DateTime made = new DateTime(1)) { } // error CS1736, error CS1750, error CS1763
    void Fine(DateTime empty = new DateTime(), DayOfWeek? day = DayOfWeek.Monday, long wide = 1, string none = null) { }
}

enum Small : byte
{
    Last = 255,
    Beyond, // error CS0543
    Negative = -1, // error CS0031
    Loop = Loop, // error CS0110
    Text = "a", // error CS0029
}

unsafe struct Buffers
{
    fixed int Empty[0]; // error CS1665
    fixed long Huge[int.MaxValue]; // error CS1664
}
