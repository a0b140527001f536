namespace Shapes
{
    class Twin { }
    class Twin { } // error CS0101
    struct Mixed { }
    class Mixed { } // error CS0101
    class Generic<T> { }
    class Generic<T, U> { }
    namespace Inner { }
    class Inner { } // error CS0101

    partial class Half { }
    class Half { } // error CS0260
    partial class Kinds { }
    partial struct Kinds { } // error CS0261
    public partial class Access { } // error CS0262
    internal partial class Access { }
    partial class Bases : Twin { } // error CS0263
    partial class Bases : Half { }
    partial class Names<T> { } // error CS0264
    partial class Names<U> { }
    partial class Limits<T> where T : class { } // error CS0265
    partial class Limits<T> where T : struct { }

    private class Secret { } // error CS1527
    protected class Guarded { } // error CS1527
    abstract sealed class Both { } // error CS0418
    static sealed class Again { } // error CS0441
    abstract struct Vague { } // error CS0106
    static interface IStatic { } // error CS0106
    readonly class Frozen { } // error CS0106
    new class Fresh { } // error CS0106
    public internal class Torn { } // error CS0107

    class Box
    {
        class Box { } // error CS0542
        class Part { }
        class Part { } // error CS0102
        int Piece; // error CS0102
        class Piece { }
    }
}
