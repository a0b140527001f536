namespace System.Numerics;

/// <summary>The conversions and tests of complex numbers, and the rest of what generic math asks.</summary>
public readonly partial struct Complex : ISignedNumber<Complex>
{
    static Complex INumberBase<Complex>.Zero => Zero;

    static Complex INumberBase<Complex>.One => One;

    static int INumberBase<Complex>.Radix => 2;

    static Complex ISignedNumber<Complex>.NegativeOne => -1;

    static Complex IAdditiveIdentity<Complex, Complex>.AdditiveIdentity => Zero;

    static Complex IMultiplicativeIdentity<Complex, Complex>.MultiplicativeIdentity => One;

    public static implicit operator Complex(sbyte value) => new(value, 0);

    public static implicit operator Complex(byte value) => new(value, 0);

    public static implicit operator Complex(short value) => new(value, 0);

    public static implicit operator Complex(ushort value) => new(value, 0);

    public static implicit operator Complex(char value) => new(value, 0);

    public static implicit operator Complex(int value) => new(value, 0);

    public static implicit operator Complex(uint value) => new(value, 0);

    public static implicit operator Complex(long value) => new(value, 0);

    public static implicit operator Complex(ulong value) => new(value, 0);

    public static implicit operator Complex(nint value) => new(value, 0);

    public static implicit operator Complex(nuint value) => new(value, 0);

    public static implicit operator Complex(float value) => new(value, 0);

    public static implicit operator Complex(double value) => new(value, 0);

    public static implicit operator Complex(Half value) => new((double)value, 0);

    public static explicit operator Complex(decimal value) => new((double)value, 0);

    public static explicit operator Complex(Int128 value) => new((double)value, 0);

    public static explicit operator Complex(UInt128 value) => new((double)value, 0);

    public static explicit operator Complex(BigInteger value) => new((double)value, 0);

    public static bool IsInteger(Complex value) => value.Imaginary == 0 && double.IsInteger(value.Real);

    public static bool IsEvenInteger(Complex value) => value.Imaginary == 0 && double.IsEvenInteger(value.Real);

    public static bool IsOddInteger(Complex value) => value.Imaginary == 0 && double.IsOddInteger(value.Real);

    public static bool IsNegative(Complex value) => value.Imaginary == 0 && double.IsNegative(value.Real);

    public static bool IsPositive(Complex value) => value.Imaginary == 0 && double.IsPositive(value.Real);

    public static bool IsNegativeInfinity(Complex value) =>
        value.Imaginary == 0 && double.IsNegativeInfinity(value.Real);

    public static bool IsPositiveInfinity(Complex value) =>
        value.Imaginary == 0 && double.IsPositiveInfinity(value.Real);

    public static bool IsRealNumber(Complex value) => value.Imaginary == 0 && double.IsRealNumber(value.Real);

    public static bool IsImaginaryNumber(Complex value) => value.Real == 0 && double.IsRealNumber(value.Imaginary);

    public static bool IsComplexNumber(Complex value) => value.Real != 0 && value.Imaginary != 0;

    public static bool IsFinite(Complex value) => double.IsFinite(value.Real) && double.IsFinite(value.Imaginary);

    public static bool IsInfinity(Complex value) => double.IsInfinity(value.Real) || double.IsInfinity(value.Imaginary);

    public static bool IsNaN(Complex value) => !IsFinite(value) && !IsInfinity(value);

    public static bool IsNormal(Complex value) =>
        double.IsNormal(value.Real) && (value.Imaginary == 0 || double.IsNormal(value.Imaginary));

    public static bool IsSubnormal(Complex value) =>
        double.IsSubnormal(value.Real) || double.IsSubnormal(value.Imaginary);

    public static Complex MaxMagnitude(Complex x, Complex y) => IsNaN(x) || IsLarger(x, y) ? x : y;

    public static Complex MinMagnitude(Complex x, Complex y) => IsNaN(x) || IsLarger(y, x) ? x : y;

    public static Complex CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Create(value, Excess.Throws);

    public static Complex CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Create(value, Excess.Saturates);

    public static Complex CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Create(value, Excess.Wraps);

    static Complex INumberBase<Complex>.Abs(Complex value) => Abs(value);

    static bool INumberBase<Complex>.IsCanonical(Complex value) => true;

    static bool INumberBase<Complex>.IsZero(Complex value) => value == Zero;

    static Complex INumberBase<Complex>.MaxMagnitudeNumber(Complex x, Complex y) => IsNaN(y) || IsLarger(x, y) ? x : y;

    static Complex INumberBase<Complex>.MinMagnitudeNumber(Complex x, Complex y) => IsNaN(y) || IsLarger(y, x) ? x : y;

    static bool INumberBase<Complex>.TryConvertFromChecked<TOther>(TOther value, out Complex result) =>
        TryFrom(value, out result);

    static bool INumberBase<Complex>.TryConvertFromSaturating<TOther>(TOther value, out Complex result) =>
        TryFrom(value, out result);

    static bool INumberBase<Complex>.TryConvertFromTruncating<TOther>(TOther value, out Complex result) =>
        TryFrom(value, out result);

    static bool INumberBase<Complex>.TryConvertToChecked<TOther>(
        Complex value, [MaybeNullWhen(false)] out TOther result) =>
        INumberBase<TOther>.TryAskTarget(value.Imaginary == 0 ? value.Real : double.NaN, Excess.Throws, out result);

    static bool INumberBase<Complex>.TryConvertToSaturating<TOther>(
        Complex value, [MaybeNullWhen(false)] out TOther result) =>
        INumberBase<TOther>.TryAskTarget(value.Real, Excess.Saturates, out result);

    static bool INumberBase<Complex>.TryConvertToTruncating<TOther>(
        Complex value, [MaybeNullWhen(false)] out TOther result) =>
        INumberBase<TOther>.TryAskTarget(value.Real, Excess.Wraps, out result);

    private static bool IsLarger(Complex x, Complex y) =>
        x.Magnitude == y.Magnitude ? x.Real >= y.Real : x.Magnitude > y.Magnitude;

    private static Complex Create<TOther>(TOther value, Excess excess) where TOther : INumberBase<TOther> =>
        TryFrom(value, out Complex result) || INumberBase<Complex>.TryAskSource(value, excess, out result)
            ? result
            : throw Conversion.Unknown();

    private static bool TryFrom<TOther>(TOther value, out Complex result)
    {
        bool isReal = Conversion.TryDouble(value, out double real);
        result = value is Complex same ? same : real;
        return isReal || value is Complex;
    }
}
