using System;

struct Point { }

unsafe class Fields
{
    static const int Static = 1; // error CS0504
    readonly const int Readonly = 1; // error CS0106
    volatile long Wide; // error CS0677
    volatile readonly int Both; // error CS0678
    volatile Point Struct; // error CS0677
    Math Tools; // error CS0723
    Span<int> Span; // error CS8345
    ref int Reference; // error CS9059
    fixed int Buffer[4]; // error CS1642
}

unsafe struct Buffers
{
    fixed string Names[4]; // error CS1663
    static fixed int Shared[4]; // error CS0106
}

struct Safe { fixed int Buffer[4]; } // error CS0214
struct Loop { Loop next; } // error CS0523
struct Left { Right right; } // error CS0523
struct Right { Left? left; } // error CS0523
struct Growing<T> { Growing<Growing<T>> next; } // error CS0523
struct Shared { static Shared Empty; Shared[] all; }
struct Initialized { int count = 1; } // error CS8983
struct Private { Private() { } } // error CS8958

readonly struct Frozen
{
    int count; // error CS8340
    int Size { get; set; } // error CS8341
    event Action Changed; // error CS8342
}

abstract class Properties
{
    void Nothing { get { } } // error CS0547
    int Empty { } // error CS0548
    int WriteOnly { set; } // error CS8051
    int Computed { get { return 0; } } = 1; // error CS8050
    private int Wider { public get; set; } // error CS0273
    internal int Sideways { protected get; set; } // error CS0273
    public int Both { private get; private set; } // error CS0274
    public int Only { private get { return 0; } } // error CS0276
    public int Twice { get { return 0; } get { return 1; } } // error CS1007
    public abstract int Abstract { get; private set; } // error CS0442
    public static int Static { get; init; } // error CS8856
    ref int Automatic { get; } // error CS8145
    ref int Settable { get => throw null; set { } } // error CS8147
    Span<int> Span { get; } // error CS8345
    int this[int index] { get; } // error CS0501
    void this[string key] { get { } } // error CS0620

    event int NotDelegate; // error CS0066
    event Action Half { add { } } // error CS0065
    public abstract event Action Started = null; // error CS0074
    public abstract event Action Stopped { add { } remove { } } // error CS8712
}
