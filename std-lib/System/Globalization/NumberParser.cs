namespace System.Globalization;

/// <summary>Reads the text of a number as digits, by what <see cref="NumberStyles"/> allow.</summary>
internal ref struct NumberParser
{
    private const int ExponentLimit = 100_000_000;

    private readonly NumberStyles _style;
    private readonly NumberFormatInfo _info;
    private ReadOnlySpan<char> _rest;
    private bool _isNegative;
    private bool _hasSign;
    private bool _hasCurrency;
    private bool _inParentheses;

    private NumberParser(ReadOnlySpan<char> text, NumberStyles style, NumberFormatInfo info)
    {
        _rest = text;
        _style = style;
        _info = info;
    }

    /// <summary>Reads a number, with its trailing zeros, into a buffer as long as the text.</summary>
    public static bool TryParse(
        scoped ReadOnlySpan<char> text,
        NumberStyles style,
        IFormatProvider provider,
        Span<char> buffer,
        out Digits digits)
    {
        var parser = new NumberParser(TrimWhite(text, style), style, NumberFormatInfo.GetInstance(provider));
        parser.ReadPrefix();
        bool hasDigits = parser.ReadDigits(buffer, out int count, out int point);
        point += parser.ReadExponent();
        parser.ReadSuffix();
        digits = new Digits { Text = buffer.Slice(0, count), Point = point, IsNegative = parser._isNegative };
        return hasDigits && parser._rest.IsEmpty && !parser._inParentheses;
    }

    public static ReadOnlySpan<char> TrimWhite(ReadOnlySpan<char> text, NumberStyles style)
    {
        text = text.TrimEnd('\0');
        while ((style & NumberStyles.AllowLeadingWhite) != 0 && !text.IsEmpty && IsWhite(text[0]))
            text = text.Slice(1);

        while ((style & NumberStyles.AllowTrailingWhite) != 0 && !text.IsEmpty && IsWhite(text[text.Length - 1]))
            text = text.Slice(0, text.Length - 1);

        return text;
    }

    private static bool IsWhite(char c) => char.IsAscii(c) && char.IsWhiteSpace(c);

    private readonly bool Allows(NumberStyles style) => (_style & style) != 0;

    private void ReadPrefix()
    {
        while (!_rest.IsEmpty && !char.IsAsciiDigit(_rest[0]))
        {
            if (Allows(NumberStyles.AllowParentheses) && !_hasSign && Take("("))
                _inParentheses = _hasSign = _isNegative = true;
            else if (!TakeSign(NumberStyles.AllowLeadingSign) && !TakeCurrency() && !(_hasCurrency && Take(" ")))
                return;
        }
    }

    private void ReadSuffix()
    {
        while (!_rest.IsEmpty)
        {
            if (_inParentheses && Take(")"))
                _inParentheses = false;
            else if (!TakeSign(NumberStyles.AllowTrailingSign) && !TakeCurrency()
                && !(Allows(NumberStyles.AllowTrailingWhite) && Take(" ")))
                return;
        }
    }

    private bool ReadDigits(scoped Span<char> buffer, out int count, out int point)
    {
        count = 0;
        bool hasDigits = false;
        do
            hasDigits |= TakeDigits(buffer, ref count) > 0;
        while (hasDigits && Allows(NumberStyles.AllowThousands) && Take(_info.NumberGroupSeparator));

        int decimals = Allows(NumberStyles.AllowDecimalPoint) && Take(_info.NumberDecimalSeparator)
            ? TakeDigits(buffer, ref count)
            : 0;
        point = count - decimals;
        return hasDigits || decimals > 0;
    }

    /// <summary>
    /// Adds a run of digits to the buffer, but no zeros to an empty one, and returns the length of the run.
    /// </summary>
    private int TakeDigits(scoped Span<char> buffer, scoped ref int count)
    {
        ReadOnlySpan<char> text = _rest;
        int length = 0;
        int kept = count;
        for (; length < text.Length && char.IsAsciiDigit(text[length]); length++)
        {
            if (kept > 0 || text[length] != '0')
                buffer[kept++] = text[length];
        }

        _rest = text.Slice(length);
        count = kept;
        return length;
    }

    private int ReadExponent()
    {
        ReadOnlySpan<char> start = _rest;
        if (!Allows(NumberStyles.AllowExponent) || !(Take("e") || Take("E")))
            return 0;

        bool negative = !Take(_info.PositiveSign) && Take(_info.NegativeSign);
        int exponent = 0;
        int length = 0;
        for (; length < _rest.Length && char.IsAsciiDigit(_rest[length]); length++)
            exponent = Math.Min(exponent * 10 + (_rest[length] - '0'), ExponentLimit);

        _rest = length == 0 ? start : _rest.Slice(length);
        return negative ? -exponent : exponent;
    }

    private bool TakeSign(NumberStyles style)
    {
        if (_hasSign || !Allows(style))
            return false;

        _isNegative = Take(_info.NegativeSign);
        return _hasSign = _isNegative || Take(_info.PositiveSign);
    }

    private bool TakeCurrency() =>
        !_hasCurrency && Allows(NumberStyles.AllowCurrencySymbol) && (_hasCurrency = Take(_info.CurrencySymbol));

    [MethodImpl(MethodImplOptions.NoInlining)]
    private bool Take(string symbol)
    {
        if (symbol.Length == 0 || _rest.IsEmpty || _rest[0] != symbol[0] || !_rest.StartsWith(symbol.Text))
            return false;

        _rest = _rest.Slice(symbol.Length);
        return true;
    }
}
