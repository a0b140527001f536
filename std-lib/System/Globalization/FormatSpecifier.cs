namespace System.Globalization;

/// <summary>A format of one letter and an optional precision, such as <c>F2</c>.</summary>
internal readonly struct FormatSpecifier
{
    public const char Custom = '\0';

    /// <summary>The letter in upper case, or <see cref="Custom"/> for any other kind of format.</summary>
    public readonly char Symbol;
    public readonly bool IsUpper;
    private readonly int _precision;

    public FormatSpecifier(ReadOnlySpan<char> format)
    {
        Symbol = 'G';
        IsUpper = true;
        _precision = -1;
        if (format.IsEmpty)
            return;

        int precision = 0;
        Symbol = char.IsAsciiLetter(format[0]) ? (char)(format[0] & ~0x20) : Custom;
        IsUpper = Symbol == format[0];
        for (int i = 1; i < format.Length && Symbol != Custom; i++)
        {
            if (!char.IsAsciiDigit(format[i]))
                Symbol = Custom;
            else if (precision >= 100_000_000)
                throw Errors.BadFormat();

            precision = precision * 10 + (format[i] - '0');
        }

        _precision = format.Length > 1 ? precision : -1;
    }

    public int PrecisionOr(int fallback) => _precision < 0 ? fallback : _precision;

    /// <summary>The size of a digit, for the hexadecimal and binary formats.</summary>
    public int BitsPerDigit => Symbol == 'X' ? 4 : 1;

    /// <summary>The number of digits after the point, for the formats that fix it.</summary>
    public int Decimals(NumberFormatInfo info) => PrecisionOr(Symbol switch
    {
        'C' => info.CurrencyDecimalDigits,
        'P' => info.PercentDecimalDigits,
        'E' => 6,
        _ => info.NumberDecimalDigits,
    });
}
