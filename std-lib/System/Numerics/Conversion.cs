namespace System.Numerics;

/// <summary>Reads a value of any of the library's numeric types, for conversions between them.</summary>
internal static class Conversion
{
    public static Exception Unknown() => new NotSupportedException("Neither type knows the conversion.");

    public static bool Decline<T>(out T result)
    {
        result = default;
        return false;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Create<T, TOther>(TOther value, Excess excess)
        where T : IBuiltinNumber<T>
        where TOther : INumberBase<TOther> =>
        T.TryFrom(value, excess, out T result) || INumberBase<T>.TryAskSource(value, excess, out result)
            ? result
            : throw Unknown();

    public static bool IsWideUnsigned<T>() => typeof(T) == typeof(ulong) || typeof(T) == typeof(nuint);

    public static bool IsFloat<T>() =>
        typeof(T) == typeof(double) || typeof(T) == typeof(float) || typeof(T) == typeof(Half);

    public static int ShortestBitLength(BigInteger value) => (int)value.GetBitLength() + (value.Sign < 0 ? 1 : 0);

    /// <summary>The bits of an integer of up to 64, extended by its sign if it has one.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool TryBits<T>(T value, out long bits)
    {
        if (typeof(T) == typeof(int))
            bits = Unsafe.As<T, int>(ref value);
        else if (typeof(T) == typeof(uint))
            bits = Unsafe.As<T, uint>(ref value);
        else if (typeof(T) == typeof(short))
            bits = Unsafe.As<T, short>(ref value);
        else if (typeof(T) == typeof(ushort) || typeof(T) == typeof(char))
            bits = Unsafe.As<T, ushort>(ref value);
        else if (typeof(T) == typeof(sbyte))
            bits = Unsafe.As<T, sbyte>(ref value);
        else if (typeof(T) == typeof(byte))
            bits = Unsafe.As<T, byte>(ref value);
        else if (typeof(T) == typeof(long) || typeof(T) == typeof(nint) || IsWideUnsigned<T>())
            bits = Unsafe.As<T, long>(ref value);
        else
            return Decline(out bits);

        return true;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool TryDouble<T>(T value, out double real)
    {
        if (TryBits(value, out long bits))
            real = IsWideUnsigned<T>() ? (ulong)bits : (double)bits;
        else if (typeof(T) == typeof(double))
            real = Unsafe.As<T, double>(ref value);
        else if (typeof(T) == typeof(float))
            real = Unsafe.As<T, float>(ref value);
        else if (typeof(T) == typeof(Half))
            real = (double)Unsafe.As<T, Half>(ref value);
        else
            return TryDoubleOfWide(value, out real);

        return true;
    }

    /// <summary>
    /// The whole part of a number, brought within bounds if there are any. Only integers wrap; the rest saturate
    /// instead.
    /// </summary>
    public static bool TryWhole<T>(T value, Excess excess, BigInteger? min, BigInteger? max, out BigInteger whole)
    {
        bool isInteger = !IsFloat<T>() && value is not decimal;
        if (TryBits(value, out long bits))
            whole = IsWideUnsigned<T>() ? (ulong)bits : (BigInteger)bits;
        else if (IsFloat<T>() && TryDouble(value, out double real))
            whole = (BigInteger)(excess == Excess.Throws ? real : Tame(real, min.HasValue));
        else if (!Nullable.TryGet(WholeOfWide(value), out whole))
            return false;
        if ((whole < min || whole > max) && !(isInteger && excess == Excess.Wraps))
            whole = excess == Excess.Throws ? throw new OverflowException() : whole < min ? min.Value : max.Value;

        return true;
    }

    public static bool TryDecimal<T>(T value, Excess excess, out decimal result)
    {
        if (value is decimal same)
            result = same;
        else if (IsFloat<T>() && TryDouble(value, out double real)
            && Math.Abs(real) < (double)decimal.MaxValue)
            result = value is not double ? (decimal)(float)real : (decimal)real;
        else if (TryWhole(
            value,
            excess == Excess.Throws ? excess : Excess.Saturates,
            (BigInteger)decimal.MinValue,
            (BigInteger)decimal.MaxValue,
            out BigInteger whole))
            result = (decimal)whole;
        else
            return Decline(out result);

        return true;
    }

    /// <summary>Makes NaN zero, and an infinity finite if there are bounds for it to saturate at.</summary>
    private static double Tame(double real, bool isBounded) =>
        double.IsNaN(real) ? 0 : isBounded ? Math.Clamp(real, double.MinValue, double.MaxValue) : real;

    private static bool TryDoubleOfWide(object value, out double real) =>
        Nullable.TryGet(value is decimal number ? (double)number : (double?)WholeOfWide(value), out real);

    private static BigInteger? WholeOfWide(object value) => value switch
    {
        BigInteger big => big,
        Int128 wide => wide,
        UInt128 wide => wide,
        decimal number => (BigInteger)number,
        _ => default(BigInteger?),
    };
}
