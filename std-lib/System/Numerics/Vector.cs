#pragma warning disable CS8500 // A vector holds only numbers, though its type parameter cannot say so.

namespace System.Numerics;

/// <summary>Makes vectors, and does arithmetic on them. Elements are worked on one at a time.</summary>
public static unsafe partial class Vector
{
    public static bool IsHardwareAccelerated => false;

    public static Vector<T> Create<T>(T value) => new(value);

    public static Vector<T> Create<T>(ReadOnlySpan<T> values) => new(values);

    public static Vector<T> CreateScalar<T>(T value) => Vector<T>.Zero.WithElement(0, value);

    public static Vector<T> CreateScalarUnsafe<T>(T value) => CreateScalar(value);

    public static Vector<T> CreateSequence<T>(T start, T step) => Vector<T>.Indices * step + new Vector<T>(start);

    public static T GetElement<T>(this Vector<T> vector, int index) => vector[index];

    public static T ToScalar<T>(this Vector<T> vector) => vector[0];

    public static Vector<T> WithElement<T>(this Vector<T> vector, int index, T value)
    {
        Writable(ref vector).Slice(index, 1)[0] = value;
        return vector;
    }

    public static Vector<T> Load<T>(T* source) => LoadUnsafe(in *source);

    public static void Store<T>(this Vector<T> source, T* destination) => source.StoreUnsafe(ref *destination);

    public static Vector<T> LoadAligned<T>(T* source) => LoadUnsafe(in *source);

    public static void StoreAligned<T>(this Vector<T> source, T* destination) => source.StoreUnsafe(ref *destination);

    public static Vector<T> LoadAlignedNonTemporal<T>(T* source) => LoadUnsafe(in *source);

    public static void StoreAlignedNonTemporal<T>(this Vector<T> source, T* destination) =>
        source.StoreUnsafe(ref *destination);

    public static Vector<T> LoadUnsafe<T>(ref readonly T source) => LoadUnsafe(in source, 0);

    public static Vector<T> LoadUnsafe<T>(ref readonly T source, nuint elementOffset) =>
        Unsafe.As<T, Vector<T>>(ref Unsafe.Add(ref Unsafe.AsRef(in source), elementOffset));

    public static void StoreUnsafe<T>(this Vector<T> source, ref T destination) =>
        source.StoreUnsafe(ref destination, 0);

    public static void StoreUnsafe<T>(this Vector<T> source, ref T destination, nuint elementOffset) =>
        Unsafe.As<T, Vector<T>>(ref Unsafe.Add(ref destination, elementOffset)) = source;

    public static Vector<T> Add<T>(Vector<T> left, Vector<T> right) => left + right;

    public static Vector<T> Subtract<T>(Vector<T> left, Vector<T> right) => left - right;

    public static Vector<T> Multiply<T>(Vector<T> left, Vector<T> right) => left * right;

    public static Vector<T> Divide<T>(Vector<T> left, Vector<T> right) => left / right;

    public static Vector<T> BitwiseAnd<T>(Vector<T> left, Vector<T> right) => left & right;

    public static Vector<T> BitwiseOr<T>(Vector<T> left, Vector<T> right) => left | right;

    public static Vector<T> Xor<T>(Vector<T> left, Vector<T> right) => left ^ right;

    public static Vector<T> Multiply<T>(Vector<T> left, T right) => left * right;

    public static Vector<T> Multiply<T>(T left, Vector<T> right) => left * right;

    public static Vector<T> Divide<T>(Vector<T> left, T right) => left / right;

    public static Vector<T> AndNot<T>(Vector<T> left, Vector<T> right) => left & ~right;

    public static Vector<T> Negate<T>(Vector<T> value) => -value;

    public static Vector<T> OnesComplement<T>(Vector<T> value) => ~value;

    public static Vector<T> Abs<T>(Vector<T> value) => value.Apply(ElementOperation.Abs, value);

    public static Vector<T> SquareRoot<T>(Vector<T> value) => value.Apply(ElementOperation.SquareRoot, value);

    public static Vector<T> AddSaturate<T>(Vector<T> left, Vector<T> right) =>
        left.Apply(ElementOperation.AddSaturate, right);

    public static Vector<T> SubtractSaturate<T>(Vector<T> left, Vector<T> right) =>
        left.Apply(ElementOperation.SubtractSaturate, right);

    public static Vector<T> CopySign<T>(Vector<T> value, Vector<T> sign) =>
        value.Apply(ElementOperation.CopySign, sign);

    public static Vector<T> Max<T>(Vector<T> left, Vector<T> right) => left.Apply(ElementOperation.Max, right);

    public static Vector<T> Min<T>(Vector<T> left, Vector<T> right) => left.Apply(ElementOperation.Min, right);

    public static Vector<T> MaxMagnitude<T>(Vector<T> left, Vector<T> right) =>
        left.Apply(ElementOperation.MaxMagnitude, right);

    public static Vector<T> MaxMagnitudeNumber<T>(Vector<T> left, Vector<T> right) =>
        left.Apply(ElementOperation.MaxMagnitudeNumber, right);

    public static Vector<T> MaxNative<T>(Vector<T> left, Vector<T> right) =>
        left.Apply(ElementOperation.MaxNative, right);

    public static Vector<T> MaxNumber<T>(Vector<T> left, Vector<T> right) =>
        left.Apply(ElementOperation.MaxNumber, right);

    public static Vector<T> MinMagnitude<T>(Vector<T> left, Vector<T> right) =>
        left.Apply(ElementOperation.MinMagnitude, right);

    public static Vector<T> MinMagnitudeNumber<T>(Vector<T> left, Vector<T> right) =>
        left.Apply(ElementOperation.MinMagnitudeNumber, right);

    public static Vector<T> MinNative<T>(Vector<T> left, Vector<T> right) =>
        left.Apply(ElementOperation.MinNative, right);

    public static Vector<T> MinNumber<T>(Vector<T> left, Vector<T> right) =>
        left.Apply(ElementOperation.MinNumber, right);

    public static Vector<T> Clamp<T>(Vector<T> value, Vector<T> min, Vector<T> max) => Min(Max(value, min), max);

    public static Vector<T> ClampNative<T>(Vector<T> value, Vector<T> min, Vector<T> max) =>
        MinNative(MaxNative(value, min), max);

    public static T Sum<T>(Vector<T> value) => ElementArithmetic<T>.Instance.Sum(value);

    public static T Dot<T>(Vector<T> left, Vector<T> right) => Sum(left * right);

    internal static Span<T> Writable<T>(ref Vector<T> vector) =>
        new(ref Unsafe.As<Vector<T>, T>(ref vector), Vector<T>.Count);

    internal static string Format<T>(ReadOnlySpan<T> elements, string format, IFormatProvider provider) =>
        "<"
            + string.Join(
                NumberFormatInfo.GetInstance(provider).NumberGroupSeparator + " ",
                Array.ConvertAll(
                    elements.ToArray(), element => CompositeFormatter.FormatItem(element, format, provider))) + ">";
}
