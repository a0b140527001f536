namespace System.Numerics;

/// <summary>What the integers of more than 64 bits share, by way of <see cref="BigInteger"/>.</summary>
internal interface IWideInteger<TSelf> : IBuiltinNumber<TSelf>, IBinaryInteger<TSelf> where TSelf : IWideInteger<TSelf>
{
    private BigInteger Big => BigInteger.CreateChecked((TSelf)this);

    static TSelf IBuiltinNumber<TSelf>.From(long value) => TSelf.CreateTruncating(value);

    static bool IBinaryNumber<TSelf>.IsPow2(TSelf value) =>
        value > TSelf.Zero && TSelf.IsZero(value & (value - TSelf.One));

    static TSelf IBinaryNumber<TSelf>.Log2(TSelf value) =>
        TSelf.IsNegative(value)
            ? throw new ArgumentOutOfRangeException(nameof(value))
            : TSelf.From(Math.Max(value.GetShortestBitLength() - 1, 0));

    int IBinaryInteger<TSelf>.GetByteCount() => this is BigInteger ? (int)Big.GetBitLength() / 32 * 4 + 4 : 16;

    int IBinaryInteger<TSelf>.GetShortestBitLength() => Conversion.ShortestBitLength(Big);

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TextBuilder.TryCopy(ToString(format.ToString(), provider), destination, out charsWritten);

    static TSelf IParsable<TSelf>.Parse(string s, IFormatProvider provider) =>
        TSelf.Parse(s, NumberStyles.Integer, provider);

    static bool IParsable<TSelf>.TryParse(string s, IFormatProvider provider, out TSelf result) =>
        TSelf.TryParse(s, NumberStyles.Integer, provider, out result);

    static TSelf ISpanParsable<TSelf>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        TSelf.Parse(s, NumberStyles.Integer, provider);

    static bool ISpanParsable<TSelf>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out TSelf result) =>
        TSelf.TryParse(s, NumberStyles.Integer, provider, out result);

    static TSelf INumberBase<TSelf>.Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider) =>
        TSelf.Parse(s.ToString(), style, provider);

    static bool INumberBase<TSelf>.TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out TSelf result) =>
        TSelf.TryParse(s.ToString(), style, provider, out result);

    static TSelf INumberBase<TSelf>.Parse(string s, NumberStyles style, IFormatProvider provider) =>
        TSelf.CreateChecked(BigInteger.Parse(s, style, provider));

    static bool INumberBase<TSelf>.TryParse(string s, NumberStyles style, IFormatProvider provider, out TSelf result)
    {
        bool fits = BigInteger.TryParse(s, style, provider, out BigInteger value)
            && BigInteger.CreateChecked(TSelf.CreateTruncating(value)) == value;
        result = fits ? TSelf.CreateTruncating(value) : default;
        return fits;
    }
}
