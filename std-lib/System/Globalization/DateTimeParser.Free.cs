namespace System.Globalization;

/// <summary>Reads dates and times that are written in any of the usual ways.</summary>
internal ref partial struct DateTimeParser
{
    private const int LongestNumber = 8;

    public static DateTimeFields Parse(ReadOnlySpan<char> text, IFormatProvider provider, DateTimeStyles styles)
    {
        DateTimeFields.RequireStyles(styles);
        text = text.TrimEnd('\0').Trim();

        // Visual Basic writes a date between number signs.
        if (text is ['#', .. var literal, '#'])
            text = literal;

        var parser = new DateTimeParser(text, DateTimeFormatInfo.GetInstance(provider));
        Span<int> numbers = stackalloc int[3];
        int count = 0;
        bool followsField = false;
        while (!parser._rest.IsEmpty)
        {
            // A dash or a slash stands between two fields, so a negative number is not a date.
            if (parser.Next is '-' or '/' && !parser._followsTime && (!followsField || parser._rest.Length == 1))
                return null;
            if (!char.IsWhiteSpace(parser.Next))
                followsField = char.IsLetterOrDigit(parser.Next);

            bool isValid = char.IsAsciiDigit(parser.Next) ? parser.TakeNumbered(numbers, ref count) : parser.TakeWord();
            if (!isValid)
                return null;
        }

        return parser.PlaceDate(numbers.Slice(0, count)) ? parser._fields : null;
    }

    /// <summary>Reads what a number starts. One whose meaning depends on the others is added to the list.</summary>
    private bool TakeNumbered(scoped Span<int> numbers, scoped ref int count)
    {
        int before = _rest.Length;
        int number = TakeNumber(1, LongestNumber);
        _followsTime = false;
        bool isLong = before - _rest.Length > 2;
        SkipWhite();
        if (Take('年') || Take('년'))
            return Set(ref _fields.Year, isLong ? number : FullYear(number));
        if (Take('月') || Take('월'))
            return Set(ref _fields.Month, number);
        if (Take('日') || Take('일'))
            return Set(ref _fields.Day, number);

        // Where the separators of dates and times are one, the date comes first.
        bool isDateOpen = _info.TimeSeparator == _info.DateSeparator
            && count + (_fields.Year >= 0 ? 1 : 0) + (_fields.Month >= 0 ? 1 : 0) < 3;
        if (Next == ':' || (!isDateOpen && IsAt(_info.TimeSeparator, false)) || (char.IsLetter(Next) && TakeHalf()))
            return !isLong && TakeTime(number);
        if (isLong)
        {
            _fields.StartsWithYear = count == 0;
            return _fields.Year < 0 && Set(ref _fields.Year, number);
        }

        if (count == numbers.Length)
            return false;

        numbers[count++] = number;
        return true;
    }

    private bool TakeTime(int hour)
    {
        if (_fields.Hour >= 0)
            return false;

        (_fields.Hour, _followsTime) = (hour, true);
        if (TakeTimeSeparator() && !Set(ref _fields.Minute, TakeNumber(1, 2)))
            return false;
        if (TakeTimeSeparator() && !Set(ref _fields.Second, TakeNumber(1, 2)))
            return false;
        if (_fields.Second >= 0 && _rest is ['.' or ',', >= '0' and <= '9', ..] && Take(Next))
            TakeFraction(1, int.MaxValue);
        return !char.IsAsciiDigit(Next);
    }

    private bool TakeTimeSeparator()
    {
        bool found = Take(':') || Take(_info.TimeSeparator);
        _rest = found ? _rest.TrimStart() : _rest;
        return found;
    }

    private bool TakeWord()
    {
        if (_rest is ['T' or 't', >= '0' and <= '9', ..])
            return TakeSortableTime();
        if (Next is '+' || (Next is '-' && _followsTime))
            return TakeAnyOffset();
        if (!char.IsLetter(Next))
            return Take(_info.DateSeparator) || TakePunctuation();

        DateTimeFormatInfo english = DateTimeFormatInfo.InvariantInfo;
        var start = new WordStart(_rest, _fields.Month, _fields.Weekday);
        return IsWhole(TakeMonth(_info), start)
            || IsWhole(TakeMonth(english), start)
            || IsWhole(TakeWeekday(_info), start)
            || IsWhole(TakeWeekday(english), start)
            || IsWhole(TakeHalf(), start)
            || IsWhole(TakeFiller(), start)
            || IsWhole(TakeUniversal(), start);
    }

    /// <summary>Whether a whole word was taken. If not, the parser goes back to its start.</summary>
    private bool IsWhole(bool wasTaken, WordStart start)
    {
        if (wasTaken && !char.IsAsciiLetter(Next))
            return true;

        _rest = start.Text;
        (_fields.Month, _fields.Weekday) = (start.Month, start.Weekday);
        return false;
    }

    /// <summary>Takes ISO 8601's <c>T</c>, and the hours and minutes that it needs.</summary>
    private bool TakeSortableTime()
    {
        _fields.IsSortable = _fields.StartsWithYear;
        return _fields.IsSortable && Take(Next) && TakeTime(TakeNumber(1, 2)) && _fields.Minute >= 0;
    }

    private bool TakePunctuation() => (char.IsWhiteSpace(Next) || Next is ',' or '-' or '/' or '.') && Take(Next);

    private bool TakeHalf()
    {
        ReadOnlySpan<char> before = _rest;
        int half = Take(_info.AMDesignator) || Take("AM") ? 0 : Take(_info.PMDesignator) || Take("PM") ? 1 : -1;
        if (!char.IsAsciiLetter(Next) && Set(ref _fields.Half, half))
            return true;

        _rest = before;
        return false;
    }

    /// <summary>Takes the era, or a word that the culture writes between the parts of a date.</summary>
    private bool TakeFiller()
    {
        if (Take(_info.GetEraName(Calendar.CurrentEra)))
            return true;

        for (var pattern = new TimePattern(_info.LongDatePattern); pattern.MoveNext();)
        {
            if (!char.IsAsciiLetter(pattern.Symbol) && Take(pattern.Text.Trim()))
                return true;
        }

        return false;
    }

    private bool TakeAnyOffset()
    {
        int sign = TakeSign();
        int before = _rest.Length;
        int number = TakeNumber(1, 4);
        return before - _rest.Length > 2
            ? SetOffset(sign, number / 100, number % 100)
            : SetOffset(sign, number, Take(':') ? TakeNumber(1, 2) : 0);
    }

    /// <summary>Assigns the bare numbers to the fields that are still open, in the order of the culture.</summary>
    private readonly bool PlaceDate(scoped ReadOnlySpan<int> numbers)
    {
        bool isYearFirst = Precedes(_info.ShortDatePattern, 'y', 'M');
        bool isDayFirst = Precedes(_info.ShortDatePattern, 'd', 'M');
        (bool hasYear, bool hasMonth) = (_fields.Year >= 0, _fields.Month >= 0);
        return numbers switch
        {
            [] => hasMonth ? hasYear || _fields.Day >= 0 : !_fields.HasDate && _fields.Hour >= 0,
            [int day] when hasMonth => Place(_fields.Year, _fields.Month, day),
            [int month] => hasYear && _fields.Hour < 0 && Place(_fields.Year, month, _fields.Day),
            [int first, int second] when hasMonth && !hasYear =>
                isYearFirst || first > 31
                    ? Place(FullYear(first), _fields.Month, second)
                    : Place(FullYear(second), _fields.Month, first),
            [int first, int second] when !hasMonth =>
                (hasYear ? isDayFirst && !_fields.StartsWithYear : Precedes(_info.MonthDayPattern, 'd', 'M'))
                    ? Place(_fields.Year, second, first)
                    : Place(_fields.Year, first, second),
            [int first, int second, int third] when !hasYear && !hasMonth =>
                isYearFirst
                    ? Place(FullYear(first), second, third)
                    : Place(FullYear(third), isDayFirst ? second : first, isDayFirst ? first : second),
            _ => false,
        };
    }

    private static bool Precedes(string pattern, char first, char second) =>
        pattern.IndexOf(first) < pattern.IndexOf(second);

    private readonly int FullYear(int year) => _info.Calendar.ToFourDigitYear(year);

    private readonly bool Place(int year, int month, int day)
    {
        bool isDayOpen = _fields.Day < 0 || _fields.Day == day;
        (_fields.Year, _fields.Month, _fields.Day) = (year, month, day);
        return isDayOpen;
    }

    /// <summary>What an attempt to read a word may change.</summary>
    private readonly ref struct WordStart(ReadOnlySpan<char> text, int month, int weekday)
    {
        public readonly ReadOnlySpan<char> Text = text;
        public readonly int Month = month;
        public readonly int Weekday = weekday;
    }
}
