namespace System.Globalization;

/// <summary>Reads and writes lengths of time.</summary>
internal static class TimeSpanText
{
    public static string Format(TimeSpan value, string format)
    {
        if (format != null && format.Length > 1)
            return FormatCustom(value, format);

        bool hasFraction = value.Ticks % TimeSpan.TicksPerSecond != 0;
        string pattern = format switch
        {
            null or "" or "c" or "t" or "T" => (value.Days != 0 ? @"d\." : "") + @"hh\:mm\:ss"
                + (hasFraction ? @"\.fffffff" : ""),
            "g" => (value.Days != 0 ? @"d\:" : "") + @"h\:mm\:ss" + (hasFraction ? @"\.FFFFFFF" : ""),
            "G" => @"d\:hh\:mm\:ss\.fffffff",
            _ => throw Errors.BadFormat(),
        };
        return (value.Ticks < 0 ? "-" : "") + FormatCustom(value, pattern);
    }

    /// <summary>Reads <c>[-]d</c> or <c>[-][d.]h:m[:s[.f]]</c>.</summary>
    public static bool TryParse(string text, out TimeSpan result)
    {
        result = default;
        text = text.Trim();
        bool negative = text.StartsWith('-');
        string[] parts = text.Substring(negative ? 1 : 0).Split(':');
        string[] head = parts[0].Split('.');
        string[] tail = (parts.Length > 2 ? parts[2] : "0").Split('.');
        if (parts.Length > 3 || head.Length > Math.Min(parts.Length, 2) || tail.Length > 2)
            return false;
        if (!TryRead(parts.Length == 1 || head.Length == 2 ? head[0] : "0", TimeSpan.MaxValue.Days, out int days)
            || !TryRead(parts.Length > 1 ? head[head.Length - 1] : "0", 24, out int hours)
            || !TryRead(parts.Length > 1 ? parts[1] : "0", 60, out int minutes)
            || !TryRead(tail[0], 60, out int seconds)
            || !TryRead(tail.Length > 1 ? tail[1].PadRight(7, '0') : "0", (int)TimeSpan.TicksPerSecond, out int ticks))
            return false;

        result = new TimeSpan(days, hours, minutes, seconds) + new TimeSpan(ticks);
        result = negative ? -result : result;
        return true;
    }

    private static bool TryRead(string text, int limit, out int value) =>
        int.TryParse(text, NumberStyles.None, null, out value) && value < limit;

    private static string FormatCustom(TimeSpan value, string format)
    {
        var text = new StringBuilder();
        for (var pattern = new TimePattern(format); pattern.MoveNext();)
        {
            text.Append(pattern.Symbol switch
            {
                'd' => pattern.Padded(value.Days),
                'h' => pattern.Padded(value.Hours),
                'm' => pattern.Padded(value.Minutes),
                's' => pattern.Padded(value.Seconds),
                'f' or 'F' => pattern.Fraction(value.Ticks),
                '\0' => pattern.Text,
                _ => throw Errors.BadFormat(),
            });
        }

        return text.ToString();
    }
}
