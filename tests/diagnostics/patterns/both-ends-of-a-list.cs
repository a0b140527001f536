using System;

class Program
{
    static void Main() { }

    static int Array(int[] items) => items switch { [] => 0, [> 0] => 1, [.., <= 0] => 2, [_, _, ..] => 3 };
    static int Span(Span<bool> items) => items switch { [] or [_, _, ..] => 0, [.., true] => 1, [false] => 2 };
    static int Indexed(Row row) => row switch { [] or [_, _, ..] => 0, [.., (true, _)] => 1, [(false, _)] => 2 };
    static int Gap(int[] items) => items switch { [] => 0, [> 0] => 1, [.., < 0] => 2, [_, _, ..] => 3 }; // warning CS8509
    static int Longer(bool[] items) => items switch { [] => 0, [true, ..] => 1, [.., false] => 2 }; // warning CS8509
    static int Subsumed(int[] items) => items switch { [.., 1] => 0, [1] => 1, _ => 2 }; // error CS8510
}

class Row
{
    public int Count => 0;
    public (bool, int) this[Index index] => default;
}
