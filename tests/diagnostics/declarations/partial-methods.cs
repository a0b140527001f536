class Whole { partial void Hook(); } // error CS0751

partial class Parts
{
    partial void Dropped();
    partial void Paired(int value = 1);
    partial void Paired(int value) { }
    partial void Orphan() { } // error CS0759
    partial void Twice();
    partial void Twice(); // error CS0111, error CS0756
    partial void Bodies();
    partial void Bodies() { }
    partial void Bodies() { } // error CS0757
    public partial void Public(); // error CS8795
    partial int Result(); // error CS8796
    partial void Out(out int value); // error CS8797
    partial void Static();
    static partial void Static() { } // error CS0763
    public partial int Type();
    public partial long Type() => 0; // error CS8817
    public partial void Access();
    private partial void Access() { } // error CS8799
}
