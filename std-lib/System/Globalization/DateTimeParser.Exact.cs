namespace System.Globalization;

/// <summary>Reads dates and times by a format.</summary>
internal ref partial struct DateTimeParser
{
    public static DateTimeFields ParseExact(
        ReadOnlySpan<char> text, ReadOnlySpan<char> format, IFormatProvider provider, DateTimeStyles styles)
    {
        DateTimeFields.RequireStyles(styles);
        var parser = new DateTimeParser(text, DateTimeFormatter.InfoFor(format, provider));
        if (format.IsEmpty || (format.Length == 1 && parser._info.PatternOf(format[0]) == null))
            return null;

        ReadOnlySpan<char> custom = DateTimeFormatter.Expand(format, parser._info);
        if ((styles & DateTimeStyles.AllowLeadingWhite) != 0)
        {
            parser.SkipWhite();
            custom = custom.TrimStart();
        }

        if ((styles & DateTimeStyles.AllowTrailingWhite) != 0)
        {
            parser._rest = parser._rest.TrimEnd();
            custom = custom.TrimEnd();
        }

        parser._fields.Offset = format is "U" ? TimeSpan.Zero : null;
        parser._fields.IsWrittenUniversal = format is "r" or "R" or "u";
        return parser.TakeFormat(custom, (styles & DateTimeStyles.AllowInnerWhite) != 0) ? parser._fields : null;
    }

    public static DateTimeFields ParseExact(
        ReadOnlySpan<char> text, string[] formats, IFormatProvider provider, DateTimeStyles styles)
    {
        foreach (string format in formats.AsSpan())
        {
            if (ParseExact(text, format, provider, styles) is DateTimeFields fields && fields.ToReading(styles) != null)
                return fields;
        }

        return null;
    }

    private bool TakeFormat(scoped ReadOnlySpan<char> format, bool allowsWhite)
    {
        bool isFullDay = false;
        for (var pattern = new TimePattern(format); pattern.MoveNext();)
        {
            if (allowsWhite)
                SkipWhite();
            isFullDay |= pattern.Symbol == 'H';
            if (pattern.Symbol == '.' && pattern.Rest is ['F', ..] && Next != '.')
                pattern.MoveNext();
            else if (pattern.Symbol == 'G' && pattern.Rest is ['M', 'T', ..] && TakeUniversal())
                pattern = new TimePattern(pattern.Rest[2..]);
            else if (!(allowsWhite && pattern.Text.IsWhiteSpace()) && !TakeField(pattern.Symbol, pattern.Text))
                return false;
        }

        bool isHourValid = isFullDay ? _fields.Half < 0 || _fields.Half == _fields.Hour / 12 : _fields.Hour <= 12;
        if (!isFullDay && _fields.Hour >= 0)
            _fields.Half = Math.Max(_fields.Half, 0);
        return isHourValid && _rest.IsEmpty;
    }

    private bool TakeField(char symbol, scoped ReadOnlySpan<char> text) => symbol switch
    {
        'y' when text.Length > 2 => Set(ref _fields.Year, TakeNumber(text.Length, text.Length)),
        'y' =>
            TakeNumber(text.Length, 2) is >= 0 and int year
                && Set(ref _fields.Year, _info.Calendar.ToFourDigitYear(year)),
        'M' when text.Length == 3 => SetMonth(TakeName(_info.AbbreviatedMonths, _info.AbbreviatedGenitiveMonths)),
        'M' when text.Length > 3 => SetMonth(TakeName(_info.Months, _info.GenitiveMonths)),
        'M' => TakeField(ref _fields.Month, text),
        'd' when text.Length > 2 =>
            Set(ref _fields.Weekday, TakeName(text.Length == 3 ? _info.AbbreviatedDays : _info.Days)),
        'd' => TakeField(ref _fields.Day, text),
        'H' or 'h' => TakeField(ref _fields.Hour, text),
        'm' => TakeField(ref _fields.Minute, text),
        's' => TakeField(ref _fields.Second, text),
        'f' or 'F' =>
            text.Length <= TimePattern.FractionDigits && TakeFraction(symbol == 'f' ? text.Length : 0, text.Length),
        't' =>
            Set(ref _fields.Half, TakeHalf(_info.AMDesignator, text) ? 0 : TakeHalf(_info.PMDesignator, text) ? 1 : -1),
        'g' => Take(_info.GetEraName(Calendar.CurrentEra)) || Take(_info.GetAbbreviatedEraName(Calendar.CurrentEra)),
        'z' => TakeOffset(text.Length),
        'K' => Next is '+' or '-' ? TakeOffset(3) : Next != 'Z' || TakeUniversal(),
        'Z' => TakeUniversal(),
        TimePattern.Malformed => false,
        '/' => Take(_info.DateSeparator) || Take('/'),
        ':' => Take(_info.TimeSeparator) || Take(':'),
        _ => text.IsEmpty || Take(text, ignoreCase: false),
    };

    private bool TakeField(ref int field, scoped ReadOnlySpan<char> letters) =>
        Set(ref field, TakeNumber(Math.Min(letters.Length, 2), 2));

    private readonly bool SetMonth(int index) => index >= 0 && Set(ref _fields.Month, index + 1);

    private bool TakeHalf(string designator, scoped ReadOnlySpan<char> letters) =>
        Take(letters.Length == 1 && designator != "" ? designator.AsSpan(0, 1) : designator);

    private bool TakeOffset(int letters)
    {
        (int sign, int hours) = (TakeSign(), TakeNumber(letters == 2 ? 2 : 1, 2));
        if (letters > 2)
            Take(':');
        return SetOffset(sign, hours, letters > 2 ? TakeNumber(2, 2) : 0);
    }
}
