using System;

[System.Runtime.CompilerServices.InlineArray(2)]
struct Two { int first; }

class Program
{
    static ReadOnlySpan<int> Data() => [1, 2];
    static Span<int> Writable() => [1, 2]; // error CS9203
    static ReadOnlySpan<string> Texts() => ["a"]; // error CS9203
    static Span<int> Local() { Two two = default; return two; } // error CS8168

    static void Main()
    {
        scoped Span<int> outer = default;
        {
            outer = [1, 2]; // error CS9203
        }
    }
}
