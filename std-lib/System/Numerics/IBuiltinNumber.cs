namespace System.Numerics;

/// <summary>
/// The members of generic math that the library's own numbers share. A type's public members take precedence.
/// </summary>
internal interface IBuiltinNumber<TSelf> : INumber<TSelf> where TSelf : IBuiltinNumber<TSelf>
{
    static abstract TSelf From(long value);

    /// <summary>Converts from any of the library's own numbers.</summary>
    static abstract bool TryFrom<TOther>(TOther value, Excess excess, out TSelf result);

    static TSelf INumberBase<TSelf>.Zero => TSelf.From(0);

    static TSelf INumberBase<TSelf>.One => TSelf.From(1);

    static int INumberBase<TSelf>.Radix => typeof(TSelf) == typeof(decimal) ? 10 : 2;

    static TSelf IAdditiveIdentity<TSelf, TSelf>.AdditiveIdentity => TSelf.Zero;

    static TSelf IMultiplicativeIdentity<TSelf, TSelf>.MultiplicativeIdentity => TSelf.One;

    static TSelf INumberBase<TSelf>.Abs(TSelf value) => TSelf.IsNegative(value) ? checked(-value) : value;

    static bool INumberBase<TSelf>.IsCanonical(TSelf value) => true;

    static bool INumberBase<TSelf>.IsComplexNumber(TSelf value) => false;

    static bool INumberBase<TSelf>.IsImaginaryNumber(TSelf value) => false;

    static bool INumberBase<TSelf>.IsFinite(TSelf value) => true;

    static bool INumberBase<TSelf>.IsInfinity(TSelf value) => false;

    static bool INumberBase<TSelf>.IsPositiveInfinity(TSelf value) => false;

    static bool INumberBase<TSelf>.IsNegativeInfinity(TSelf value) => false;

    static bool INumberBase<TSelf>.IsNaN(TSelf value) => false;

    static bool INumberBase<TSelf>.IsSubnormal(TSelf value) => false;

    static bool INumberBase<TSelf>.IsInteger(TSelf value) => true;

    static bool INumberBase<TSelf>.IsRealNumber(TSelf value) => !TSelf.IsNaN(value);

    static bool INumberBase<TSelf>.IsNormal(TSelf value) => value != TSelf.Zero;

    static bool INumberBase<TSelf>.IsZero(TSelf value) => value == TSelf.Zero;

    static bool INumberBase<TSelf>.IsNegative(TSelf value) => value < TSelf.Zero;

    static bool INumberBase<TSelf>.IsPositive(TSelf value) => !TSelf.IsNegative(value);

    static bool INumberBase<TSelf>.IsEvenInteger(TSelf value) => value % TSelf.From(2) == TSelf.Zero;

    static bool INumberBase<TSelf>.IsOddInteger(TSelf value) => TSelf.Abs(value % TSelf.From(2)) == TSelf.One;

    static TSelf INumberBase<TSelf>.MaxMagnitude(TSelf x, TSelf y) => GenericMath.MaxMagnitude(x, y);

    static TSelf INumberBase<TSelf>.MinMagnitude(TSelf x, TSelf y) => GenericMath.MinMagnitude(x, y);

    static TSelf INumberBase<TSelf>.MaxMagnitudeNumber(TSelf x, TSelf y) => GenericMath.MaxMagnitudeNumber(x, y);

    static TSelf INumberBase<TSelf>.MinMagnitudeNumber(TSelf x, TSelf y) => GenericMath.MinMagnitudeNumber(x, y);

    static bool INumberBase<TSelf>.TryConvertFromChecked<TOther>(TOther value, out TSelf result) =>
        TSelf.TryFrom(value, Excess.Throws, out result);

    static bool INumberBase<TSelf>.TryConvertFromSaturating<TOther>(TOther value, out TSelf result) =>
        TSelf.TryFrom(value, Excess.Saturates, out result);

    static bool INumberBase<TSelf>.TryConvertFromTruncating<TOther>(TOther value, out TSelf result) =>
        TSelf.TryFrom(value, Excess.Wraps, out result);

    // Between the library's own numbers, the target does the work.
    static bool INumberBase<TSelf>.TryConvertToChecked<TOther>(TSelf value, out TOther result) =>
        Conversion.Decline(out result);

    static bool INumberBase<TSelf>.TryConvertToSaturating<TOther>(TSelf value, out TOther result) =>
        Conversion.Decline(out result);

    static bool INumberBase<TSelf>.TryConvertToTruncating<TOther>(TSelf value, out TOther result) =>
        Conversion.Decline(out result);
}
