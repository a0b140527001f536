namespace System.Globalization;

/// <summary>Reads the text of a number as digits, by what <see cref="NumberStyles"/> allow.</summary>
internal ref struct NumberParser
{
    public const int UsualLength = 32;
    private const int SpacedSignPattern = 2;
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

    /// <summary>
    /// Reads a number, with its trailing zeros. The digits go into the buffer if they are sure to fit.
    /// </summary>
    public static bool TryParse(
        scoped ReadOnlySpan<char> text, NumberStyles style, NumberFormatInfo info, Span<char> buffer, out Digits digits)
    {
        if (text.Length > buffer.Length)
            buffer = new char[text.Length];

        var parser = new NumberParser(text, style, info);
        parser.ReadPrefix();
        bool hasDigits = parser.ReadDigits(buffer, out int count, out int point);
        if (!parser._rest.IsEmpty)
        {
            point += parser.ReadExponent();
            parser.ReadSuffix();
        }

        digits = new Digits { Text = buffer.Slice(0, count), Point = point, IsNegative = parser._isNegative };
        return hasDigits && parser._rest.IsEmpty && !parser._inParentheses;
    }

    public static void RequireStyle(NumberStyles style, bool isInteger)
    {
        if ((style & ~NumberStyles.Any) != 0 && !(isInteger && BitsPerDigit(style) > 0))
            Throw.Argument("The styles cannot be used together, or for this type.", nameof(style));
    }

    /// <summary>The size of a digit in a hexadecimal or binary style, and zero in any other.</summary>
    public static int BitsPerDigit(NumberStyles style) =>
        (style | NumberStyles.AllowLeadingWhite | NumberStyles.AllowTrailingWhite) switch
    {
        NumberStyles.HexNumber => 4,
        NumberStyles.BinaryNumber => 1,
        _ => 0,
    };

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
            bool allowsSpace = !_hasSign || _hasCurrency || _info.NumberNegativePattern == SpacedSignPattern;
            if (allowsSpace && TakeWhite(NumberStyles.AllowLeadingWhite))
                continue;
            if (Allows(NumberStyles.AllowParentheses) && !_hasSign && Take('('))
                _inParentheses = _hasSign = _isNegative = true;
            else if (!TakeSign(NumberStyles.AllowLeadingSign) && !TakeCurrency())
                return;
        }
    }

    private void ReadSuffix()
    {
        while (!_rest.IsEmpty)
        {
            if (_inParentheses && Take(')'))
                _inParentheses = false;
            else if (!TakeWhite(NumberStyles.AllowTrailingWhite) && !TakeSign(NumberStyles.AllowTrailingSign)
                && !TakeCurrency())
                break;
        }

        _rest = _rest.TrimStart('\0');
    }

    private bool ReadDigits(scoped Span<char> buffer, out int count, out int point)
    {
        count = 0;
        bool hasDigits = false;
        do
            hasDigits |= TakeDigits(buffer, ref count) > 0;
        while (hasDigits && !_rest.IsEmpty && TakeGroupSeparator());

        int decimals = TakePoint()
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
        if (!Allows(NumberStyles.AllowExponent) || !(Take('e') || Take('E')))
            return 0;

        bool negative = !Take(_info.PositiveSign) && TakeMinus();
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

        _isNegative = TakeMinus();
        return _hasSign = _isNegative || Take(_info.PositiveSign);
    }

    private bool TakeCurrency() =>
        !_hasCurrency && Allows(NumberStyles.AllowCurrencySymbol) && (_hasCurrency = Take(_info.CurrencySymbol));

    private bool TakeWhite(NumberStyles style) => Allows(style) && IsWhite(_rest[0]) && Take(_rest[0]);

    // Few keyboards have the minus sign that some cultures write.
    private bool TakeMinus() => Take(_info.NegativeSign) || (_info.NegativeSign is ['\u2212'] && Take('-'));

    private bool TakePoint() =>
        Allows(NumberStyles.AllowDecimalPoint)
            && TakeSeparator(_info.NumberDecimalSeparator, _info.CurrencyDecimalSeparator);

    private bool TakeGroupSeparator() =>
        Allows(NumberStyles.AllowThousands)
            && !(Allows(NumberStyles.AllowDecimalPoint) && _info.NumberGroupSeparator == _info.NumberDecimalSeparator)
            && TakeSeparator(_info.NumberGroupSeparator, _info.CurrencyGroupSeparator);

    private bool TakeSeparator(string plain, string currency) =>
        (Allows(NumberStyles.AllowCurrencySymbol) && Take(currency)) || (!_hasCurrency && Take(plain));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private bool Take(char symbol)
    {
        if (_rest.IsEmpty || _rest[0] != symbol)
            return false;

        _rest = _rest.Slice(1);
        return true;
    }

    /// <summary>Takes a symbol of the culture, in which a plain space may stand for one that does not break.</summary>
    private bool Take(string symbol)
    {
        ReadOnlySpan<char> text = _rest;
        if (symbol.Length == 0 || text.Length < symbol.Length)
            return false;

        for (int i = 0; i < symbol.Length; i++)
        {
            if (text[i] != symbol[i] && !(text[i] == ' ' && symbol[i] is '\u00A0' or '\u202F'))
                return false;
        }

        _rest = text.Slice(symbol.Length);
        return true;
    }
}
