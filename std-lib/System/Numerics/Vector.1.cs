using System.Linq;
using System.Runtime;

namespace System.Numerics;

/// <summary>As many numbers of one type as fit in 32 bytes, worked on together.</summary>
public readonly struct Vector<T> : IEquatable<Vector<T>>, IFormattable
{
    private const int Size = 32;

    private readonly ulong _first, _second, _third, _fourth;

    public Vector(T value) => Vector.Writable(ref this).Fill(value);

    public Vector(T[] values) : this(values, 0)
    {
    }

    public Vector(T[] values, int index) : this(values.AsSpan(index, values.Length - index))
    {
    }

    [OverloadResolutionPriority(-1)]
    public Vector(Span<T> values) : this((ReadOnlySpan<T>)values)
    {
    }

    public Vector(ReadOnlySpan<T> values) => values.Slice(0, Count).CopyTo(Vector.Writable(ref this));

    public Vector(ReadOnlySpan<byte> values) => this = Unsafe.As<byte, Vector<T>>(ref values.Slice(0, Size)._reference);

    private Vector(ulong first, ulong second, ulong third, ulong fourth) =>
        (_first, _second, _third, _fourth) = (first, second, third, fourth);

    public static bool IsSupported => ElementArithmetic<T>.Known != null;

    public static int Count => IsSupported ? Size / Unsafe.SizeOf<T>() : throw ElementArithmetic<T>.Unsupported();

    public static Vector<T> Zero => default;

    public static Vector<T> One => new(ElementArithmetic<T>.Instance.From(1));

    public static Vector<T> AllBitsSet => ~Zero;

    public static Vector<T> Indices =>
        new(Enumerable.Range(0, Count).Select(ElementArithmetic<T>.Instance.From).ToArray());

    public T this[int index] => Elements.Slice(index, 1)[0];

    [UnscopedRef]
    internal ReadOnlySpan<T> Elements => Vector.Writable(ref Unsafe.AsRef(in this));

    public static Vector<T> operator +(Vector<T> left, Vector<T> right) => left.Apply(ElementOperation.Add, right);

    public static Vector<T> operator -(Vector<T> left, Vector<T> right) => left.Apply(ElementOperation.Subtract, right);

    public static Vector<T> operator *(Vector<T> left, Vector<T> right) => left.Apply(ElementOperation.Multiply, right);

    public static Vector<T> operator /(Vector<T> left, Vector<T> right) => left.Apply(ElementOperation.Divide, right);

    public static Vector<T> operator *(Vector<T> value, T factor) => value * new Vector<T>(factor);

    public static Vector<T> operator *(T factor, Vector<T> value) => value * factor;

    public static Vector<T> operator /(Vector<T> left, T right) => left / new Vector<T>(right);

    public static Vector<T> operator +(Vector<T> value) => value;

    public static Vector<T> operator -(Vector<T> value) => value.Apply(ElementOperation.Negate, value);

    public static Vector<T> operator ~(Vector<T> value) =>
        new(~value._first, ~value._second, ~value._third, ~value._fourth);

    public static Vector<T> operator &(Vector<T> left, Vector<T> right) =>
        new(
            left._first & right._first,
            left._second & right._second,
            left._third & right._third,
            left._fourth & right._fourth);

    public static Vector<T> operator |(Vector<T> left, Vector<T> right) => ~(~left & ~right);

    public static Vector<T> operator ^(Vector<T> left, Vector<T> right) => (left | right) & ~(left & right);

    public static Vector<T> operator <<(Vector<T> value, int shiftCount) =>
        value.Shift(shiftCount, (bits, count) => bits << count);

    public static Vector<T> operator >>>(Vector<T> value, int shiftCount) =>
        value.Shift(shiftCount, (bits, count) => bits >> count);

    public static Vector<T> operator >>(Vector<T> value, int shiftCount) =>
        Vector.ConditionalSelect(Vector.IsNegative(value), ~(~value >>> shiftCount), value >>> shiftCount);

    public static bool operator ==(Vector<T> left, Vector<T> right) => Vector.EqualsAll(left, right);

    public static bool operator !=(Vector<T> left, Vector<T> right) => !(left == right);

    public static explicit operator Vector<byte>(Vector<T> value) => value.As<T, byte>();

    public static explicit operator Vector<sbyte>(Vector<T> value) => value.As<T, sbyte>();

    public static explicit operator Vector<short>(Vector<T> value) => value.As<T, short>();

    public static explicit operator Vector<ushort>(Vector<T> value) => value.As<T, ushort>();

    public static explicit operator Vector<int>(Vector<T> value) => value.As<T, int>();

    public static explicit operator Vector<uint>(Vector<T> value) => value.As<T, uint>();

    public static explicit operator Vector<long>(Vector<T> value) => value.As<T, long>();

    public static explicit operator Vector<ulong>(Vector<T> value) => value.As<T, ulong>();

    public static explicit operator Vector<nint>(Vector<T> value) => value.As<T, nint>();

    public static explicit operator Vector<nuint>(Vector<T> value) => value.As<T, nuint>();

    public static explicit operator Vector<float>(Vector<T> value) => value.As<T, float>();

    public static explicit operator Vector<double>(Vector<T> value) => value.As<T, double>();

    public void CopyTo(T[] destination) => CopyTo(destination, 0);

    public void CopyTo(T[] destination, int startIndex) =>
        CopyTo(destination.AsSpan(startIndex, destination.Length - startIndex));

    public void CopyTo(Span<T> destination) => Elements.CopyTo(destination);

    public void CopyTo(Span<byte> destination) => Formatting.RequireRoom(TryCopyTo(destination), Size);

    public bool TryCopyTo(Span<T> destination) => Elements.TryCopyTo(destination);

    public bool TryCopyTo(Span<byte> destination) => this.As<T, byte>().Elements.TryCopyTo(destination);

    public bool Equals(Vector<T> other) => Search.AreEqual(Elements, other.Elements);

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is Vector<T> other && Equals(other);

    public override int GetHashCode() => Elements.ToArray().Aggregate(0, HashCode.Combine);

    public override string ToString() => ToString(null, null);

    public string ToString(string? format) => ToString(format, null);

    public string ToString(string? format, IFormatProvider? formatProvider) =>
        Vector.Format(Elements, format, formatProvider);

    internal Vector<T> Apply(ElementOperation operation, Vector<T> other) =>
        ElementArithmetic<T>.Instance.Apply(operation, this, other);

    /// <summary>The number of bits that are set.</summary>
    internal int PopCount() =>
        BitOperations.PopCount(_first) + BitOperations.PopCount(_second) + BitOperations.PopCount(_third)
            + BitOperations.PopCount(_fourth);

    private Vector<T> Shift(int count, Func<ulong, int, ulong> shift)
    {
        Vector<T> result = this;
        foreach (ref T element in Vector.Writable(ref result))
        {
            ulong bits = IntegerBits.Read(ref Unsafe.As<T, byte>(ref element), Unsafe.SizeOf<T>());
            bits = shift(bits, count & (8 * Unsafe.SizeOf<T>() - 1));
            element = Unsafe.As<ulong, T>(ref bits);
        }

        return result;
    }
}
