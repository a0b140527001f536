namespace Shapes
{
    class Twin { }
    class Twin { }
    struct Mixed { }
    class Mixed { }
    class Generic<T> { }
    class Generic<T, U> { }
    namespace Inner { }
    class Inner { }

    partial class Half { }
    class Half { }
    partial class Kinds { }
    partial struct Kinds { }
    public partial class Access { }
    internal partial class Access { }
    partial class Bases : Twin { }
    partial class Bases : Half { }
    partial class Names<T> { }
    partial class Names<U> { }
    partial class Limits<T> where T : class { }
    partial class Limits<T> where T : struct { }

    private class Secret { }
    protected class Guarded { }
    abstract sealed class Both { }
    static sealed class Again { }
    abstract struct Vague { }
    static interface IStatic { }
    readonly class Frozen { }
    new class Fresh { }
    public internal class Torn { }

    class Box
    {
        class Box { }
        class Part { }
        class Part { }
        int Piece;
        class Piece { }
    }
}
