namespace System.Globalization;

/// <summary>Reads dates and times as the invariant culture writes them, and in ISO 8601.</summary>
internal ref struct DateTimeParser
{
    private const string DateFormats = "yyyy-M-d|yyyy/M/d|M/d/yyyy|M-d-yyyy|d MMMM yyyy|d MMM yyyy|MMMM d, yyyy|MMM d, yyyy|dddd, d MMMM yyyy";
    private const string TimeFormats = "|TH:m:s.FFFFFFFK|TH:mK| H:m:s.FFFFFFFK| H:m| h:m:s tt| h:m tt";

    private ReadOnlySpan<char> _rest;
    private int _year;
    private int _month;
    private int _day;
    private int _hour;
    private int _minute;
    private int _second;
    private int _ticks;
    private int _half;
    private TimeSpan? _offset;

    public static bool TryParse(string text, out DateTime result)
    {
        result = default;
        foreach (string date in DateFormats.Split('|'))
        {
            foreach (string time in TimeFormats.Split('|'))
            {
                if (TryParseExact(text.Trim(), date + time, out result))
                    return true;
            }
        }

        return false;
    }

    public static bool TryParseExact(string text, string format, out DateTime result)
    {
        result = default;
        var parser = new DateTimeParser { _rest = text, _year = -1, _month = 1, _day = 1, _half = -1 };
        for (var pattern = new TimePattern(format.Replace(".F", "F")); pattern.MoveNext();)
        {
            if (!parser.TakeField(pattern.Symbol, pattern.Text))
                return false;
        }

        return parser._rest.IsEmpty && parser.TryBuild(out result);
    }

    private readonly bool TryBuild(out DateTime result)
    {
        int year = _year < 0 ? DateTime.Now.Year : _year;
        int hour = _half < 0 ? _hour : _hour % 12 + 12 * _half;
        result = default;
        if (!DateTime.IsValid(year, _month, _day, hour, _minute, _second))
            return false;

        result = new DateTime(year, _month, _day, hour, _minute, _second).AddTicks(_ticks);
        if (_offset.HasValue)
            result = (result - _offset.Value).ToLocalTime();

        return true;
    }

    private bool TakeField(char symbol, string text) => symbol switch
    {
        'y' => TakeYear(text.Length),
        'M' => text.Length <= 2
            ? TakeNumber(text.Length, 2, out _month)
            : (_month = TakeName(DateTimeFormatter.Months, text.Length) + 1) > 0,
        'd' => text.Length <= 2
            ? TakeNumber(text.Length, 2, out _day)
            : TakeName(DateTimeFormatter.Days, text.Length) >= 0,
        'H' or 'h' => TakeNumber(text.Length, 2, out _hour),
        'm' => TakeNumber(text.Length, 2, out _minute),
        's' => TakeNumber(text.Length, 2, out _second),
        'f' => TakeFraction(text.Length, text.Length),
        'F' => !Take(".") || TakeFraction(0, text.Length),
        't' => (_half = TakeName(new[] { "AM", "PM" }, text.Length)) >= 0,
        'z' or 'K' => TakeOffset() || symbol == 'K',
        _ => Take(text),
    };

    private bool TakeYear(int letters)
    {
        bool found = TakeNumber(letters, Math.Max(letters, 2), out _year);
        if (letters <= 2)
            _year += _year < 50 ? 2000 : 1900;

        return found;
    }

    private bool TakeFraction(int fewest, int most)
    {
        int before = _rest.Length;
        bool found = TakeNumber(fewest, most, out _ticks);
        for (int digits = before - _rest.Length; digits < 7; digits++)
            _ticks *= 10;

        return found;
    }

    private bool TakeOffset()
    {
        int sign = Take("-") ? -1 : Take("+") ? 1 : 0;
        int hours = 0;
        int minutes = 0;
        bool found = sign == 0
            ? Take("Z")
            : TakeNumber(1, 2, out hours) && (!Take(":") || TakeNumber(2, 2, out minutes));
        if (found)
            _offset = new TimeSpan(sign * hours, sign * minutes, 0);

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

    private int TakeName(string[] names, int letters)
    {
        int index = names.Length - 1;
        while (index >= 0 && !Take(DateTimeFormatter.NameOf(names[index], letters)))
            index--;

        return index;
    }

    private bool Take(string text)
    {
        bool found = _rest.StartsWith(text, StringComparison.OrdinalIgnoreCase);
        _rest = _rest.Slice(found ? text.Length : 0);
        return found;
    }
}
