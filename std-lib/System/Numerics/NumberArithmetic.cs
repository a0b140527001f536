using System.Diagnostics;

namespace System.Numerics;

/// <summary>The arithmetic of vectors of one numeric type, an element at a time.</summary>
internal sealed class NumberArithmetic<T> : ElementArithmetic<T> where T : INumber<T>
{
    private static bool IsReal => Conversion.IsFloat<T>();

    public override T From(int value) => T.CreateTruncating(value);

    public override T Sum(in Vector<T> vector) => Sum(vector.Elements);

    public override Vector<T> Apply(ElementOperation operation, in Vector<T> left, in Vector<T> right)
    {
        Vector<T> result = left;
        Span<T> elements = Vector.Writable(ref result);
        ReadOnlySpan<T> others = right.Elements;

        // The commonest operations have loops of their own.
        switch (operation)
        {
            case ElementOperation.Add:
                for (int i = 0; i < elements.Length; i++)
                    elements[i] += others[i];
                break;
            case ElementOperation.Multiply:
                for (int i = 0; i < elements.Length; i++)
                    elements[i] *= others[i];
                break;
            default:
                for (int i = 0; i < elements.Length; i++)
                    elements[i] = Apply(operation, elements[i], others[i]);
                break;
        }

        return result;
    }

    // Adding by halves rounds as the processor's own instructions do.
    private static T Sum(ReadOnlySpan<T> elements) =>
        elements is [T only] ? only : Sum(elements[..(elements.Length / 2)]) + Sum(elements[(elements.Length / 2)..]);

    private static Int128 Whole(T value) => Int128.CreateTruncating(value);

    private static T Mask(bool isSet)
    {
        long bits = isSet ? -1 : 0;
        return Unsafe.As<long, T>(ref bits);
    }

    private static T Apply(ElementOperation operation, T x, T y) => operation switch
    {
        ElementOperation.Subtract => x - y,
        ElementOperation.Divide => x / y,
        ElementOperation.Negate => -x,
        ElementOperation.AddSaturate => IsReal ? x + y : T.CreateSaturating(Whole(x) + Whole(y)),
        ElementOperation.SubtractSaturate => IsReal ? x - y : T.CreateSaturating(Whole(x) - Whole(y)),
        ElementOperation.Abs => T.IsNegative(x) ? -x : x,
        ElementOperation.SquareRoot => T.CreateTruncating(Math.Sqrt(double.CreateTruncating(x))),
        ElementOperation.CopySign => T.IsNegative(x) == T.IsNegative(y) ? x : -x,
        ElementOperation.Max => T.Max(x, y),
        ElementOperation.Min => T.Min(x, y),
        ElementOperation.MaxMagnitude => T.MaxMagnitude(x, y),
        ElementOperation.MaxMagnitudeNumber => T.MaxMagnitudeNumber(x, y),
        ElementOperation.MaxNative => T.MaxNative(x, y),
        ElementOperation.MaxNumber => T.MaxNumber(x, y),
        ElementOperation.MinMagnitude => T.MinMagnitude(x, y),
        ElementOperation.MinMagnitudeNumber => T.MinMagnitudeNumber(x, y),
        ElementOperation.MinNative => T.MinNative(x, y),
        ElementOperation.MinNumber => T.MinNumber(x, y),
        ElementOperation.Equal => Mask(x == y),
        ElementOperation.LessThan => Mask(x < y),
        ElementOperation.LessThanOrEqual => Mask(x <= y),
        ElementOperation.IsEvenInteger => Mask(T.IsEvenInteger(x)),
        ElementOperation.IsFinite => Mask(T.IsFinite(x)),
        ElementOperation.IsInfinity => Mask(T.IsInfinity(x)),
        ElementOperation.IsInteger => Mask(T.IsInteger(x)),
        ElementOperation.IsNaN => Mask(T.IsNaN(x)),
        ElementOperation.IsNegative => Mask(T.IsNegative(x)),
        ElementOperation.IsNegativeInfinity => Mask(T.IsNegativeInfinity(x)),
        ElementOperation.IsNormal => Mask(T.IsNormal(x)),
        ElementOperation.IsOddInteger => Mask(T.IsOddInteger(x)),
        ElementOperation.IsPositive => Mask(T.IsPositive(x)),
        ElementOperation.IsPositiveInfinity => Mask(T.IsPositiveInfinity(x)),
        ElementOperation.IsSubnormal => Mask(T.IsSubnormal(x)),
        ElementOperation.IsZero => Mask(T.IsZero(x)),
        _ => throw new UnreachableException(),
    };
}
