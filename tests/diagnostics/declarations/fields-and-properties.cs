using System;

struct Point { }

unsafe class Fields
{
    static const int Static = 1;
    const Point Origin = default;
    readonly const int Readonly = 1;
    volatile long Wide;
    volatile readonly int Both;
    volatile Point Struct;
    Math Tools;
    Span<int> Span;
    ref int Reference;
    fixed int Buffer[4];
}

unsafe struct Buffers
{
    fixed string Names[4];
    static fixed int Shared[4];
}

struct Safe { fixed int Buffer[4]; }
struct Loop { Loop next; }
struct Left { Right right; }
struct Right { Left? left; }
struct Growing<T> { Growing<Growing<T>> next; }
struct Shared { static Shared Empty; Shared[] all; }
struct Initialized { int count = 1; }
struct Private { Private() { } }

readonly struct Frozen
{
    int count;
    int Size { get; set; }
    event Action Changed;
}

abstract class Properties
{
    void Nothing { get { } }
    int Empty { }
    int WriteOnly { set; }
    int Computed { get { return 0; } } = 1;
    private int Wider { public get; set; }
    internal int Sideways { protected get; set; }
    public int Both { private get; private set; }
    public int Only { private get { return 0; } }
    public int Twice { get { return 0; } get { return 1; } }
    public abstract int Abstract { get; private set; }
    public static int Static { get; init; }
    ref int Automatic { get; }
    ref int Settable { get => throw null; set { } }
    Span<int> Span { get; }
    int this[int index] { get; }
    void this[string key] { get { } }

    event int NotDelegate;
    event Action Half { add { } }
    public abstract event Action Started = null;
    public abstract event Action Stopped { add { } remove { } }
}
