namespace System.Numerics;

/// <summary>What every kind of number has, ordered or not.</summary>
public interface INumberBase<TSelf>
    : IAdditionOperators<TSelf, TSelf, TSelf>, ISubtractionOperators<TSelf, TSelf, TSelf>,
        IMultiplyOperators<TSelf, TSelf, TSelf>, IDivisionOperators<TSelf, TSelf, TSelf>,
        IEqualityOperators<TSelf, TSelf, bool>, IIncrementOperators<TSelf>, IDecrementOperators<TSelf>,
        IUnaryNegationOperators<TSelf, TSelf>, IUnaryPlusOperators<TSelf, TSelf>, IAdditiveIdentity<TSelf, TSelf>,
        IMultiplicativeIdentity<TSelf, TSelf>, IEquatable<TSelf>, ISpanFormattable, ISpanParsable<TSelf>,
    IUtf8SpanFormattable, IUtf8SpanParsable<TSelf>
        where TSelf : INumberBase<TSelf>?
{
    static abstract TSelf Zero { get; }

    static abstract TSelf One { get; }

    static abstract int Radix { get; }

    static abstract TSelf Abs(TSelf value);

    static abstract bool IsCanonical(TSelf value);

    static abstract bool IsComplexNumber(TSelf value);

    static abstract bool IsEvenInteger(TSelf value);

    static abstract bool IsFinite(TSelf value);

    static abstract bool IsImaginaryNumber(TSelf value);

    static abstract bool IsInfinity(TSelf value);

    static abstract bool IsInteger(TSelf value);

    static abstract bool IsNaN(TSelf value);

    static abstract bool IsNegative(TSelf value);

    static abstract bool IsNegativeInfinity(TSelf value);

    static abstract bool IsNormal(TSelf value);

    static abstract bool IsOddInteger(TSelf value);

    static abstract bool IsPositive(TSelf value);

    static abstract bool IsPositiveInfinity(TSelf value);

    static abstract bool IsRealNumber(TSelf value);

    static abstract bool IsSubnormal(TSelf value);

    static abstract bool IsZero(TSelf value);

    static abstract TSelf MaxMagnitude(TSelf x, TSelf y);

    static abstract TSelf MaxMagnitudeNumber(TSelf x, TSelf y);

    static abstract TSelf MinMagnitude(TSelf x, TSelf y);

    static abstract TSelf MinMagnitudeNumber(TSelf x, TSelf y);

    static abstract TSelf Parse(string s, NumberStyles style, IFormatProvider? provider);

    static abstract bool TryParse(
        [NotNullWhen(true)] string? s,
        NumberStyles style,
        IFormatProvider? provider,
        [MaybeNullWhen(false)] out TSelf result);

    static abstract TSelf Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider? provider);

    static abstract bool TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider? provider, [MaybeNullWhen(false)] out TSelf result);

    static virtual TSelf Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider? provider) =>
        TSelf.Parse(Utf8Text.Decode(utf8Text), style, provider);

    static virtual bool TryParse(
        ReadOnlySpan<byte> utf8Text,
        NumberStyles style,
        IFormatProvider? provider,
        [MaybeNullWhen(false)] out TSelf result) =>
        TSelf.TryParse(Utf8Text.Decode(utf8Text), style, provider, out result);

    static TSelf IUtf8SpanParsable<TSelf>.Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        TSelf.Parse(Utf8Text.Decode(utf8Text), provider);

    static bool IUtf8SpanParsable<TSelf>.TryParse(
        ReadOnlySpan<byte> utf8Text, IFormatProvider provider, [MaybeNullWhen(false)] out TSelf result) =>
        TSelf.TryParse(Utf8Text.Decode(utf8Text), provider, out result);

    bool IUtf8SpanFormattable.TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Utf8Text.TryEncode(ToString(format.ToString(), provider), utf8Destination, out bytesWritten);

    static virtual TSelf MultiplyAddEstimate(TSelf left, TSelf right, TSelf addend) => left * right + addend;

    static virtual TSelf CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther>
    {
        if (typeof(TOther) == typeof(TSelf))
            return Unsafe.As<TOther, TSelf>(ref value);

        return TSelf.TryConvertFromChecked(value, out TSelf result) || TOther.TryConvertToChecked(value, out result)
            ? result
            : throw Conversion.Unknown();
    }

    static virtual TSelf CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther>
    {
        if (typeof(TOther) == typeof(TSelf))
            return Unsafe.As<TOther, TSelf>(ref value);

        return TSelf.TryConvertFromSaturating(value, out TSelf result)
            || TOther.TryConvertToSaturating(value, out result)
            ? result
            : throw Conversion.Unknown();
    }

    static virtual TSelf CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther>
    {
        if (typeof(TOther) == typeof(TSelf))
            return Unsafe.As<TOther, TSelf>(ref value);

        return TSelf.TryConvertFromTruncating(value, out TSelf result)
            || TOther.TryConvertToTruncating(value, out result)
            ? result
            : throw Conversion.Unknown();
    }

    /// <summary>Asks a type that the library does not know to convert itself.</summary>
    internal static bool TryAskSource<TOther>(TOther value, Excess excess, out TSelf result)
        where TOther : INumberBase<TOther> =>
        excess switch
    {
        Excess.Throws => TOther.TryConvertToChecked(value, out result),
        Excess.Saturates => TOther.TryConvertToSaturating(value, out result),
        _ => TOther.TryConvertToTruncating(value, out result),
    };

    /// <summary>Asks a type to convert a real number to itself.</summary>
    internal static bool TryAskTarget(double value, Excess excess, out TSelf result) => excess switch
    {
        Excess.Throws => TSelf.TryConvertFromChecked(value, out result),
        Excess.Saturates => TSelf.TryConvertFromSaturating(value, out result),
        _ => TSelf.TryConvertFromTruncating(value, out result),
    };

    protected static abstract bool TryConvertFromChecked<TOther>(TOther value, [MaybeNullWhen(false)] out TSelf result)
        where TOther : INumberBase<TOther>;

    protected static abstract bool TryConvertToChecked<TOther>(TSelf value, [MaybeNullWhen(false)] out TOther result)
        where TOther : INumberBase<TOther>;

    protected static abstract bool TryConvertFromSaturating<TOther>(
        TOther value, [MaybeNullWhen(false)] out TSelf result)
        where TOther : INumberBase<TOther>;

    protected static abstract bool TryConvertToSaturating<TOther>(TSelf value, [MaybeNullWhen(false)] out TOther result)
        where TOther : INumberBase<TOther>;

    protected static abstract bool TryConvertFromTruncating<TOther>(
        TOther value, [MaybeNullWhen(false)] out TSelf result)
        where TOther : INumberBase<TOther>;

    protected static abstract bool TryConvertToTruncating<TOther>(TSelf value, [MaybeNullWhen(false)] out TOther result)
        where TOther : INumberBase<TOther>;
}
