using System;

partial struct Halves
{
    public partial int Init { get; set; }
    public partial int Init { get => 0; init { } } // error CS9254
    public partial int Narrowed { get; private set; }
    public partial int Narrowed { get => 0; set { } } // error CS8799
    public required partial int Required { get; set; }
    public partial int Required { get => 0; set { } } // error CS9257
    public partial (int a, int b) Named();
    public partial (int c, int d) Named() => default; // error CS8142
    public readonly partial void Readonly();
    public partial void Readonly() { } // error CS8663
    public partial void Scoped(scoped Span<int> items);
    public partial void Scoped(Span<int> items) { } // error CS8988
    partial void Unsafe();
    unsafe partial void Unsafe() { } // error CS0764
    public partial event Action First, Second;
    public partial event Action First { add { } remove { } }
    public partial event Action Second { add { } remove { } }
}
