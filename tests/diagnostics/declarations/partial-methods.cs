class Whole { partial void Hook(); }

partial class Parts
{
    partial void Dropped();
    partial void Paired(int value = 1);
    partial void Paired(int value) { }
    partial void Orphan() { }
    partial void Twice();
    partial void Twice();
    partial void Bodies();
    partial void Bodies() { }
    partial void Bodies() { }
    public partial void Public();
    partial int Result();
    partial void Out(out int value);
    partial void Static();
    static partial void Static() { }
    public partial int Type();
    public partial long Type() => 0;
    public partial void Access();
    private partial void Access() { }
}
