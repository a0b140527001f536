namespace System.Globalization;

/// <summary>Reads the pieces of dates and times. Each entry point gives null for text that is neither.</summary>
internal ref partial struct DateTimeParser
{
    private readonly DateTimeFormatInfo _info;
    private readonly DateTimeFields _fields = new();
    private ReadOnlySpan<char> _rest;

    // Whether the last number read was a time, so that a hyphen starts an offset.
    private bool _followsTime;

    private DateTimeParser(ReadOnlySpan<char> text, DateTimeFormatInfo info)
    {
        _rest = text;
        _info = info;
    }

    private readonly char Next => _rest.IsEmpty ? '\0' : _rest[0];

    public static Exception Failure(ReadOnlySpan<char> text) =>
        new FormatException("'" + text.ToString() + "' is not a valid date or time.");

    /// <summary>Sets a field, unless the text has already given it another value.</summary>
    private static bool Set(ref int field, int value) =>
        value >= 0 && (field < 0 || field == value) && (field = value) >= 0;

    private bool TakeMonth(DateTimeFormatInfo info) =>
        _fields.Month < 0
            && SetMonth(
                TakeName(info.GenitiveMonths, info.Months, info.AbbreviatedGenitiveMonths, info.AbbreviatedMonths));

    private bool TakeWeekday(DateTimeFormatInfo info) =>
        Set(ref _fields.Weekday, TakeName(info.Days, info.AbbreviatedDays));

    private bool TakeFraction(int fewest, int most)
    {
        int length = 0;
        double fraction = 0;
        for (double place = 0.1; length < most && char.IsAsciiDigit(Next); length++, place /= 10)
            fraction += place * TakeNumber(1, 1);
        _fields.Ticks = (int)Math.Round(fraction * TimeSpan.TicksPerSecond);
        return length >= fewest;
    }

    private bool TakeUniversal()
    {
        if (!Take("Z") && !Take("GMT"))
            return false;

        (_fields.Offset, _fields.IsUniversal) = (TimeSpan.Zero, true);
        return true;
    }

    private bool SetOffset(int sign, int hours, int minutes)
    {
        (_fields.Offset, _fields.IsUniversal) = (new TimeSpan(sign * hours, sign * minutes, 0), false);
        return sign != 0 && hours >= 0 && minutes is >= 0 and < 60;
    }

    private int TakeSign() => Take('-') ? -1 : Take('+') ? 1 : 0;

    /// <summary>Takes digits and gives their value, or -1 if there are too few.</summary>
    private int TakeNumber(int fewest, int most)
    {
        ReadOnlySpan<char> text = _rest;
        int length = 0;
        int value = 0;
        for (; length < most && length < text.Length && char.IsAsciiDigit(text[length]); length++)
            value = value * 10 + (text[length] - '0');
        _rest = text.Slice(length);
        return length >= fewest ? value : -1;
    }

    /// <summary>Takes the longest name in some lists, and gives its index in its list, or -1.</summary>
    private int TakeName(params scoped ReadOnlySpan<string[]> lists)
    {
        (int found, int longest) = (-1, 0);
        char first = char.ToUpperInvariant(Next);
        foreach (string[] names in lists)
        {
            for (int i = 0; i < names.Length; i++)
            {
                if (names[i].Length > longest && char.ToUpperInvariant(names[i][0]) == first && IsAt(names[i], true))
                    (found, longest) = (i, names[i].Length);
            }
        }

        _rest = _rest.Slice(longest);
        return found;
    }

    private void SkipWhite() => _rest = _rest.TrimStart();

    private bool Take(char c)
    {
        if (_rest.IsEmpty || _rest[0] != c)
            return false;

        _rest = _rest.Slice(1);
        return true;
    }

    private bool Take(scoped ReadOnlySpan<char> text, bool ignoreCase = true)
    {
        bool found = !text.IsEmpty && IsAt(text, ignoreCase);
        _rest = _rest.Slice(found ? text.Length : 0);
        return found;
    }

    /// <summary>Whether some text comes next. The spaces that do not break count as plain ones.</summary>
    private readonly bool IsAt(scoped ReadOnlySpan<char> text, bool ignoreCase)
    {
        bool found = text.Length <= _rest.Length;
        for (int i = 0; found && i < text.Length; i++)
            found = _rest[i] == text[i] || Plain(_rest[i]) == Plain(text[i]);
        return found;

        char Plain(char c) => c is '\u00A0' or '\u202F' ? ' ' : ignoreCase ? char.ToUpperInvariant(c) : c;
    }
}
