namespace System.Globalization;

/// <summary>
/// Reads dates and times, by a format or in any of the usual ways. Each entry point gives null for other text.
/// </summary>
internal ref struct DateTimeParser
{
    private readonly DateTimeFormatInfo _info;
    private readonly DateTimeFields _fields;
    private ReadOnlySpan<char> _rest;

    private DateTimeParser(ReadOnlySpan<char> text, DateTimeFormatInfo info)
    {
        _rest = text;
        _info = info;
        _fields = new DateTimeFields();
    }

    public static Exception Failure(string text) =>
        text == null
            ? new ArgumentNullException("s")
            : new FormatException("'" + text + "' is not a valid date or time.");

    public static DateTimeFields Parse(string text, IFormatProvider provider)
    {
        var parser = new DateTimeParser(text, DateTimeFormatInfo.GetInstance(provider));
        var numbers = new List<int>();
        int yearAt = -1;
        while (!parser._rest.IsEmpty)
        {
            int before = parser._rest.Length;
            if (!parser.TakeNumber(1, 4, out int number))
            {
                if (!parser.TakeWord())
                    return null;
            }
            else if (parser.StartsTime())
            {
                if (!parser.TakeTime(number))
                    return null;
            }
            else
            {
                yearAt = before - parser._rest.Length > 2 ? numbers.Count : yearAt;
                numbers.Add(number);
            }
        }

        return parser.PlaceDate(numbers, yearAt) ? parser._fields : null;
    }

    public static DateTimeFields ParseExact(
        string text, string[] formats, IFormatProvider provider, DateTimeStyles styles)
    {
        foreach (string format in Require.Elements(formats, nameof(formats)))
        {
            Require.NotNull(format, nameof(format));
            var parser = new DateTimeParser(
                (styles & DateTimeStyles.AllowWhiteSpaces) != 0 ? text.AsSpan().Trim() : text,
                DateTimeFormatter.InfoFor(format, provider));
            bool matches = true;
            for (var pattern = new TimePattern(DateTimeFormatter.Expand(format, parser._info).Replace(".F", "F"));
                matches && pattern.MoveNext();
                )
                matches = parser.TakeField(pattern.Symbol, pattern.Text);

            if (matches && parser._rest.IsEmpty)
                return parser._fields;
        }

        return null;
    }

    private static int FullYear(int twoDigits) => twoDigits + (twoDigits < 50 ? 2000 : 1900);

    /// <summary>Assigns the bare numbers to the fields that are still open, in the order of the culture.</summary>
    private readonly bool PlaceDate(List<int> numbers, int yearAt)
    {
        bool hasName = _fields.Month >= 0;
        if (numbers.Count == 0)
            return !hasName && _fields.Hour >= 0;

        int parts = numbers.Count + (hasName ? 1 : 0);
        if (parts is < 2 or > 3)
            return false;

        string order = _info.ShortDatePattern;
        int place = yearAt >= 0 ? yearAt : parts < 3 ? -1 : order.StartsWith('y') ? 0 : numbers.Count - 1;
        if (place >= 0)
        {
            _fields.Year = yearAt >= 0 ? numbers[place] : FullYear(numbers[place]);
            numbers.RemoveAt(place);
        }

        bool dayFirst = place != 0 && order.IndexOf('d') < order.IndexOf('M');
        if (!hasName)
            _fields.Month = numbers[dayFirst ? numbers.Count - 1 : 0];
        if (numbers.Count > (hasName ? 0 : 1))
            _fields.Day = numbers[hasName || dayFirst ? 0 : 1];

        return true;
    }

    private readonly bool StartsTime()
    {
        DateTimeParser ahead = this;
        ahead._rest = _rest.TrimStart();
        return !ahead._rest.IsEmpty && (ahead._rest[0] == ':' || (char.IsLetter(ahead._rest[0]) && ahead.TakeHalf()));
    }

    private bool TakeTime(int hour)
    {
        if (_fields.Hour >= 0)
            return false;

        _fields.Hour = hour;
        if (Take(":") && !TakeNumber(1, 2, out _fields.Minute))
            return false;
        if (Take(":") && !(TakeNumber(1, 2, out _fields.Second) && (!Take(".") || TakeFraction(1, 9))))
            return false;

        _rest = _rest.TrimStart();
        TakeHalf();
        _rest = _rest.TrimStart();
        TakeOffset();
        return true;
    }

    private bool TakeWord()
    {
        if (char.IsLetter(_rest[0]))
            return TakeMonth() || TakeWeekday() || TakeHalf() || Take("T");

        bool isSeparator = char.IsWhiteSpace(_rest[0]) || _rest[0] is ',' or '-' or '/' or '.';
        _rest = _rest.Slice(1);
        return isSeparator;
    }

    private bool TakeField(char symbol, string text) => symbol switch
    {
        'y' => TakeYear(text.Length),
        'M' => text.Length <= 2 ? TakeNumber(text.Length, 2, out _fields.Month) : TakeMonth(),
        'd' => text.Length <= 2 ? TakeNumber(text.Length, 2, out _fields.Day) : TakeWeekday(),
        'H' or 'h' => TakeNumber(text.Length, 2, out _fields.Hour),
        'm' => TakeNumber(text.Length, 2, out _fields.Minute),
        's' => TakeNumber(text.Length, 2, out _fields.Second),
        'f' => TakeFraction(text.Length, text.Length),
        'F' => !Take(".") || TakeFraction(0, text.Length),
        't' => TakeHalf(),
        'z' or 'K' or 'Z' => TakeOffset() || symbol == 'K',
        '/' => Take(_info.DateSeparator),
        ':' => Take(_info.TimeSeparator),
        _ => Take(text),
    };

    private bool TakeYear(int letters)
    {
        bool found = TakeNumber(letters, Math.Max(letters, 2), out _fields.Year);
        if (letters <= 2)
            _fields.Year = FullYear(_fields.Year);

        return found;
    }

    private bool TakeMonth()
    {
        int index = -1;
        bool found = TakeName(
            ref index,
            _info.MonthGenitiveNames,
            _info.MonthNames,
            _info.AbbreviatedMonthGenitiveNames,
            _info.AbbreviatedMonthNames);
        _fields.Month = found ? index + 1 : _fields.Month;
        return found;
    }

    private bool TakeWeekday() => TakeName(ref _fields.Weekday, _info.DayNames, _info.AbbreviatedDayNames);

    private bool TakeHalf()
    {
        int half = Take(_info.AMDesignator) || Take("AM") ? 0 : Take(_info.PMDesignator) || Take("PM") ? 1 : -1;
        _fields.Half = half < 0 ? _fields.Half : half;
        return half >= 0;
    }

    private bool TakeFraction(int fewest, int most)
    {
        int before = _rest.Length;
        bool found = TakeNumber(fewest, most, out int digits);
        _fields.Ticks = (int)Math.Round(digits * (TimeSpan.TicksPerSecond / Math.PowerOfTen(before - _rest.Length)));
        return found;
    }

    private bool TakeOffset()
    {
        _fields.IsUniversal = Take("Z") || Take("GMT");
        int sign = Take("-") ? -1 : Take("+") ? 1 : 0;
        int hours = 0;
        int minutes = 0;
        bool found = sign == 0 ? _fields.IsUniversal : TakeNumber(1, 2, out hours) && hours <= 14;
        if (sign != 0)
            found &= TakeNumber(Take(":") ? 2 : 0, 2, out minutes);
        if (found)
            _fields.Offset = new TimeSpan(sign * hours, sign * minutes, 0);

        return found;
    }

    private bool TakeNumber(int fewest, int most, out int value)
    {
        int length = 0;
        for (value = 0; length < most && length < _rest.Length && char.IsAsciiDigit(_rest[length]); length++)
            value = value * 10 + (_rest[length] - '0');

        _rest = _rest.Slice(length);
        return length >= fewest;
    }

    private bool TakeName(scoped ref int index, params string[][] lists)
    {
        foreach (string[] names in lists)
        {
            for (int i = names.Length - 1; i >= 0; i--)
            {
                if (Take(names[i]))
                {
                    index = i;
                    return true;
                }
            }
        }

        return false;
    }

    private bool Take(string text)
    {
        bool found = text.Length > 0 && _rest.StartsWith(text, StringComparison.OrdinalIgnoreCase);
        _rest = _rest.Slice(found ? text.Length : 0);
        return found;
    }
}
