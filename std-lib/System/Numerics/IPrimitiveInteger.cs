namespace System.Numerics;

/// <summary>
/// The operators of the integers of up to 64 bits, written once over <c>long</c>. The JIT folds away the tests of the
/// type.
/// </summary>
internal interface IPrimitiveInteger<TSelf>
    : IBuiltinInteger<TSelf>, IMinMaxValue<TSelf> where TSelf : IPrimitiveInteger<TSelf>
{
    private static int Width => 8 * Unsafe.SizeOf<TSelf>();

    private static bool IsSigned => Bits(TSelf.From(-1)) < 0 && !Conversion.IsWideUnsigned<TSelf>();

    private static bool IsWideUnsigned => Conversion.IsWideUnsigned<TSelf>();

    /// <summary>Whether C# computes in <c>int</c>, which decides when a division overflows.</summary>
    private static bool IsPromotedToInt => Width < 32 || typeof(TSelf) == typeof(int);

    static TSelf IMinMaxValue<TSelf>.MinValue => TSelf.From(IsSigned ? -1L << (Width - 1) : 0);

    static TSelf IMinMaxValue<TSelf>.MaxValue => ~TSelf.MinValue;

    static TSelf IBuiltinNumber<TSelf>.From(long value) => Unsafe.As<long, TSelf>(ref value);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static bool IBuiltinNumber<TSelf>.TryFrom<TOther>(TOther value, Excess excess, out TSelf result)
    {
        if (Conversion.IsFloat<TOther>() && Conversion.TryDouble(value, out double real) && Math.Abs(real) < 1e18)
            return TSelf.TryFrom((long)real, excess == Excess.Throws ? excess : Excess.Saturates, out result);
        if (!Conversion.TryBits(value, out long bits))
            return TryFromOther(value, excess, out result);

        result = TSelf.From(bits);
        bool isNegative = bits < 0 && !Conversion.IsWideUnsigned<TOther>();
        if (excess != Excess.Wraps && (Bits(result) != bits || result < TSelf.Zero != isNegative))
            result = excess == Excess.Throws
                ? throw new OverflowException()
                : isNegative ? TSelf.MinValue : TSelf.MaxValue;

        return true;
    }

    int IBinaryInteger<TSelf>.GetByteCount() => Width / 8;

    static TSelf IAdditionOperators<TSelf, TSelf, TSelf>.operator +(TSelf left, TSelf right) =>
        TSelf.From(Bits(left) + Bits(right));

    static TSelf ISubtractionOperators<TSelf, TSelf, TSelf>.operator -(TSelf left, TSelf right) =>
        TSelf.From(Bits(left) - Bits(right));

    static TSelf IMultiplyOperators<TSelf, TSelf, TSelf>.operator *(TSelf left, TSelf right) =>
        TSelf.From(Bits(left) * Bits(right));

    static TSelf IIncrementOperators<TSelf>.operator ++(TSelf value) => value + TSelf.One;

    static TSelf IDecrementOperators<TSelf>.operator --(TSelf value) => value - TSelf.One;

    static TSelf IUnaryPlusOperators<TSelf, TSelf>.operator +(TSelf value) => value;

    static TSelf IUnaryNegationOperators<TSelf, TSelf>.operator -(TSelf value) => TSelf.From(-Bits(value));

    static bool IEqualityOperators<TSelf, TSelf, bool>.operator ==(TSelf? left, TSelf? right) =>
        Bits(left) == Bits(right);

    static bool IEqualityOperators<TSelf, TSelf, bool>.operator !=(TSelf? left, TSelf? right) =>
        Bits(left) != Bits(right);

    static bool IComparisonOperators<TSelf, TSelf, bool>.operator <(TSelf left, TSelf right) =>
        IsWideUnsigned ? (ulong)Bits(left) < (ulong)Bits(right) : Bits(left) < Bits(right);

    static bool IComparisonOperators<TSelf, TSelf, bool>.operator <=(TSelf left, TSelf right) =>
        IsWideUnsigned ? (ulong)Bits(left) <= (ulong)Bits(right) : Bits(left) <= Bits(right);

    static bool IComparisonOperators<TSelf, TSelf, bool>.operator >(TSelf left, TSelf right) =>
        IsWideUnsigned ? (ulong)Bits(left) > (ulong)Bits(right) : Bits(left) > Bits(right);

    static bool IComparisonOperators<TSelf, TSelf, bool>.operator >=(TSelf left, TSelf right) =>
        IsWideUnsigned ? (ulong)Bits(left) >= (ulong)Bits(right) : Bits(left) >= Bits(right);

    static TSelf IDivisionOperators<TSelf, TSelf, TSelf>.operator /(TSelf left, TSelf right) =>
        IsWideUnsigned ? TSelf.From((long)((ulong)Bits(left) / (ulong)Bits(right)))
        : IsPromotedToInt ? TSelf.From((int)Bits(left) / (int)Bits(right))
        : TSelf.From(Bits(left) / Bits(right));

    static TSelf IModulusOperators<TSelf, TSelf, TSelf>.operator %(TSelf left, TSelf right) =>
        IsWideUnsigned ? TSelf.From((long)((ulong)Bits(left) % (ulong)Bits(right)))
        : IsPromotedToInt ? TSelf.From((int)Bits(left) % (int)Bits(right))
        : TSelf.From(Bits(left) % Bits(right));

    static TSelf IAdditionOperators<TSelf, TSelf, TSelf>.operator checked +(TSelf left, TSelf right) =>
        IsWideUnsigned
            ? TSelf.From((long)checked(Unsigned(left) + Unsigned(right)))
            : Fitted(checked(Bits(left) + Bits(right)));

    static TSelf ISubtractionOperators<TSelf, TSelf, TSelf>.operator checked -(TSelf left, TSelf right) =>
        IsWideUnsigned
            ? TSelf.From((long)checked(Unsigned(left) - Unsigned(right)))
            : Fitted(checked(Bits(left) - Bits(right)));

    static TSelf IMultiplyOperators<TSelf, TSelf, TSelf>.operator checked *(TSelf left, TSelf right) =>
        IsWideUnsigned
            ? TSelf.From((long)checked(Unsigned(left) * Unsigned(right)))
            : Fitted(checked(Bits(left) * Bits(right)));

    static TSelf IIncrementOperators<TSelf>.operator checked ++(TSelf value) => checked(value + TSelf.One);

    static TSelf IDecrementOperators<TSelf>.operator checked --(TSelf value) => checked(value - TSelf.One);

    static TSelf IUnaryNegationOperators<TSelf, TSelf>.operator checked -(TSelf value) => checked(TSelf.Zero - value);

    static TSelf IBitwiseOperators<TSelf, TSelf, TSelf>.operator &(TSelf left, TSelf right) =>
        TSelf.From(Bits(left) & Bits(right));

    static TSelf IBitwiseOperators<TSelf, TSelf, TSelf>.operator |(TSelf left, TSelf right) =>
        TSelf.From(Bits(left) | Bits(right));

    static TSelf IBitwiseOperators<TSelf, TSelf, TSelf>.operator ^(TSelf left, TSelf right) =>
        TSelf.From(Bits(left) ^ Bits(right));

    static TSelf IBitwiseOperators<TSelf, TSelf, TSelf>.operator ~(TSelf value) => TSelf.From(~Bits(value));

    static TSelf IShiftOperators<TSelf, int, TSelf>.operator <<(TSelf value, int shiftAmount) =>
        TSelf.From(Bits(value) << (shiftAmount & (Width - 1)));

    static TSelf IShiftOperators<TSelf, int, TSelf>.operator >>(TSelf value, int shiftAmount) =>
        IsSigned ? TSelf.From(Bits(value) >> (shiftAmount & (Width - 1))) : value >>> shiftAmount;

    static TSelf IShiftOperators<TSelf, int, TSelf>.operator >>>(TSelf value, int shiftAmount) =>
        TSelf.From((long)(Unsigned(value) >> (shiftAmount & (Width - 1))));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static long Bits(TSelf value)
    {
        Conversion.TryBits(value, out long bits);
        return bits;
    }

    private static TSelf Fitted(long bits) =>
        Bits(TSelf.From(bits)) == bits ? TSelf.From(bits) : throw new OverflowException();

    private static ulong Unsigned(TSelf value) => (ulong)Bits(value) & (ulong.MaxValue >> (64 - Width));

    private static bool TryFromOther<TOther>(TOther value, Excess excess, out TSelf result)
    {
        bool isKnown = Conversion.TryWhole(
            value,
            excess,
            BigInteger.CreateChecked(TSelf.MinValue),
            BigInteger.CreateChecked(TSelf.MaxValue),
            out BigInteger whole);
        result = TSelf.From((long)(ulong)(whole & ulong.MaxValue));
        return isKnown;
    }
}
