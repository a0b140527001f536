namespace System.Numerics;

/// <summary>
/// The arithmetic of <see cref="Vector{T}"/>, whose type argument has no constraint that would allow any.
/// </summary>
internal abstract class ElementArithmetic<T>
{
    /// <summary>Null if a vector cannot hold the type.</summary>
    public static readonly ElementArithmetic<T> Known = default(T) switch
    {
        float => (ElementArithmetic<T>)(object)new NumberArithmetic<float>(),
        double => (ElementArithmetic<T>)(object)new NumberArithmetic<double>(),
        sbyte => (ElementArithmetic<T>)(object)new NumberArithmetic<sbyte>(),
        byte => (ElementArithmetic<T>)(object)new NumberArithmetic<byte>(),
        short => (ElementArithmetic<T>)(object)new NumberArithmetic<short>(),
        ushort => (ElementArithmetic<T>)(object)new NumberArithmetic<ushort>(),
        int => (ElementArithmetic<T>)(object)new NumberArithmetic<int>(),
        uint => (ElementArithmetic<T>)(object)new NumberArithmetic<uint>(),
        long => (ElementArithmetic<T>)(object)new NumberArithmetic<long>(),
        ulong => (ElementArithmetic<T>)(object)new NumberArithmetic<ulong>(),
        nint => (ElementArithmetic<T>)(object)new NumberArithmetic<nint>(),
        nuint => (ElementArithmetic<T>)(object)new NumberArithmetic<nuint>(),
        _ => null,
    };

    public static ElementArithmetic<T> Instance => Known ?? throw Unsupported();

    public static Exception Unsupported() => new NotSupportedException("A vector cannot hold " + typeof(T) + ".");

    public abstract T From(int value);

    public abstract T Sum(in Vector<T> vector);

    public abstract Vector<T> Apply(ElementOperation operation, in Vector<T> left, in Vector<T> right);
}
