using System.Runtime;

namespace System.Numerics;

/// <summary>
/// The operators of the floating-point types, written once over <c>double</c>, in which they round to the same results.
/// </summary>
internal interface IPrimitiveFloat<TSelf>
    : IBuiltinFraction<TSelf>, IBinaryFloatingPointIeee754<TSelf>
        where TSelf : IPrimitiveFloat<TSelf>
{
    static abstract double Widen(TSelf value);

    static abstract TSelf Narrow(double value);

    static TSelf IMinMaxValue<TSelf>.MaxValue => TSelf.BitDecrement(TSelf.PositiveInfinity);

    static TSelf IMinMaxValue<TSelf>.MinValue => -TSelf.MaxValue;

    static TSelf IFloatingPointIeee754<TSelf>.Epsilon => TSelf.BitIncrement(TSelf.Zero);

    static TSelf IFloatingPointIeee754<TSelf>.NaN => TSelf.Narrow(double.NaN);

    static TSelf IFloatingPointIeee754<TSelf>.NegativeInfinity => TSelf.Narrow(double.NegativeInfinity);

    static TSelf IFloatingPointIeee754<TSelf>.NegativeZero => TSelf.Narrow(double.NegativeZero);

    static TSelf IFloatingPointIeee754<TSelf>.PositiveInfinity => TSelf.Narrow(double.PositiveInfinity);

    static TSelf IFloatingPointConstants<TSelf>.E => TSelf.Narrow(double.E);

    static TSelf IFloatingPointConstants<TSelf>.Pi => TSelf.Narrow(double.Pi);

    static TSelf IFloatingPointConstants<TSelf>.Tau => TSelf.Narrow(double.Tau);

    static TSelf IBinaryNumber<TSelf>.AllBitsSet => FromBits(ulong.MaxValue);

    int IBuiltinFraction<TSelf>.Exponent =>
        (int)(Bits(TSelf.Abs((TSelf)this)) >> FractionBits) - (int)(Bits(TSelf.One) >> FractionBits);

    UInt128 IBuiltinFraction<TSelf>.Significand
    {
        get
        {
            ulong bits = Bits(TSelf.Abs((TSelf)this));
            ulong leading = 1ul << FractionBits;
            return bits < leading ? bits : bits & (leading - 1) | leading;
        }
    }

    private static int FractionBits => BitOperations.TrailingZeroCount(Bits(TSelf.PositiveInfinity));

    int IFloatingPoint<TSelf>.GetSignificandBitLength() => FractionBits + 1;

    static TSelf IBuiltinNumber<TSelf>.From(long value) => TSelf.Narrow(value);

    static bool IBuiltinNumber<TSelf>.TryFrom<TOther>(TOther value, Excess excess, out TSelf result)
    {
        bool isKnown = Conversion.TryDouble(value, out double real);

        // An integer of more than 53 bits must be rounded once, and not to a double first.
        if (typeof(TSelf) == typeof(float) && Conversion.TryBits(value, out long bits))
            real = Conversion.IsWideUnsigned<TOther>() ? (float)(ulong)bits : (float)bits;

        result = TSelf.Narrow(real);
        return isKnown;
    }

    static TSelf IAdditionOperators<TSelf, TSelf, TSelf>.operator +(TSelf left, TSelf right) =>
        TSelf.Narrow(TSelf.Widen(left) + TSelf.Widen(right));

    static TSelf ISubtractionOperators<TSelf, TSelf, TSelf>.operator -(TSelf left, TSelf right) =>
        TSelf.Narrow(TSelf.Widen(left) - TSelf.Widen(right));

    static TSelf IMultiplyOperators<TSelf, TSelf, TSelf>.operator *(TSelf left, TSelf right) =>
        TSelf.Narrow(TSelf.Widen(left) * TSelf.Widen(right));

    static TSelf IIncrementOperators<TSelf>.operator ++(TSelf value) => value + TSelf.One;

    static TSelf IDecrementOperators<TSelf>.operator --(TSelf value) => value - TSelf.One;

    static TSelf IUnaryPlusOperators<TSelf, TSelf>.operator +(TSelf value) => value;

    static TSelf IUnaryNegationOperators<TSelf, TSelf>.operator -(TSelf value) => TSelf.Narrow(-TSelf.Widen(value));

    static bool IEqualityOperators<TSelf, TSelf, bool>.operator ==(TSelf? left, TSelf? right) =>
        TSelf.Widen(left) == TSelf.Widen(right);

    static bool IEqualityOperators<TSelf, TSelf, bool>.operator !=(TSelf? left, TSelf? right) =>
        TSelf.Widen(left) != TSelf.Widen(right);

    static TSelf IDivisionOperators<TSelf, TSelf, TSelf>.operator /(TSelf left, TSelf right) =>
        TSelf.Narrow(TSelf.Widen(left) / TSelf.Widen(right));

    static TSelf IModulusOperators<TSelf, TSelf, TSelf>.operator %(TSelf left, TSelf right) =>
        TSelf.Narrow(TSelf.Widen(left) % TSelf.Widen(right));

    static bool IComparisonOperators<TSelf, TSelf, bool>.operator <(TSelf left, TSelf right) =>
        TSelf.Widen(left) < TSelf.Widen(right);

    static bool IComparisonOperators<TSelf, TSelf, bool>.operator <=(TSelf left, TSelf right) =>
        TSelf.Widen(left) <= TSelf.Widen(right);

    static bool IComparisonOperators<TSelf, TSelf, bool>.operator >(TSelf left, TSelf right) =>
        TSelf.Widen(left) > TSelf.Widen(right);

    static bool IComparisonOperators<TSelf, TSelf, bool>.operator >=(TSelf left, TSelf right) =>
        TSelf.Widen(left) >= TSelf.Widen(right);

    static TSelf IBitwiseOperators<TSelf, TSelf, TSelf>.operator &(TSelf left, TSelf right) =>
        FromBits(Bits(left) & Bits(right));

    static TSelf IBitwiseOperators<TSelf, TSelf, TSelf>.operator |(TSelf left, TSelf right) =>
        FromBits(Bits(left) | Bits(right));

    static TSelf IBitwiseOperators<TSelf, TSelf, TSelf>.operator ^(TSelf left, TSelf right) =>
        FromBits(Bits(left) ^ Bits(right));

    static TSelf IBitwiseOperators<TSelf, TSelf, TSelf>.operator ~(TSelf value) => FromBits(~Bits(value));

    private static ulong Bits(TSelf value) =>
        IntegerBits.Read(ref Unsafe.As<TSelf, byte>(ref value), Unsafe.SizeOf<TSelf>());

    private static TSelf FromBits(ulong bits) => Unsafe.As<ulong, TSelf>(ref bits);
}
