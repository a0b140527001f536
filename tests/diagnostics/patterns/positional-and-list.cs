// Positional and list patterns that do not fit their input, or that earlier ones cover.
public class Pair
{
    public void Deconstruct(out int left, out bool right) { left = 0; right = false; }
}

public class Patterns
{
    public bool Count((int, int) t) => t is (1, 2, 3); // error CS8502
    public bool Element((int A, int B) t) => t is (B: 1, _); // error CS8516
    public bool Parameter(Pair p) => p is (first: 1, _); // error CS8517
    public bool Slices(int[] a) => a is [.., 1, ..]; // error CS8980
    public int Covered(Pair p) => p switch { (_, true) => 1, (1, true) => 2, _ => 3 }; // error CS8510
    public int Whole(Pair p) => p switch { (_, true) => 1, (_, false) => 2 };
    public int Tuples(bool a, bool b) => (a, b) switch { (true, _) => 1, (_, true) => 2 }; // warning CS8509
    public int Lengths(int[] a) => a switch { [] => 0, [_] => 1, [_, _, ..] => 2 };
    public int Short(int[] a) => a switch { [] => 0, [_, _, ..] => 2 }; // warning CS8509
    public int Ends(int[] a) => a switch { [.., 1] => 0, [.., 1, _] => 1, [1, ..] => 2, [_, .., 1] => 3, _ => 4 }; // error CS8510
}
