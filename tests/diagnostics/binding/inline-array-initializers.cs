// An object initializer sees the indexers that an inline array declares, and not its elements.
using System.Runtime.CompilerServices;

[InlineArray(2)]
public struct Pair { int element; }

public class Holder
{
    public Pair Pair;

    static object Nested() => new Holder { Pair = { [0] = 1 } }; // error CS0021
    static object Direct() => new Pair { [0] = 1 }; // error CS0021
}
