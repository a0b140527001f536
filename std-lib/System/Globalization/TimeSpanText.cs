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
            null or "" or "c" or "t" or "T" =>
                (value.Days != 0 ? @"d\." : "") + @"hh\:mm\:ss" + (hasFraction ? @"\.fffffff" : ""),
            "g" => (value.Days != 0 ? @"d\:" : "") + @"h\:mm\:ss" + (hasFraction ? @"\.FFFFFFF" : ""),
            "G" => @"d\:hh\:mm\:ss\.fffffff",
            _ => throw Errors.BadFormat(),
        };
        return (value.Ticks < 0 ? "-" : "") + FormatCustom(value, pattern);
    }

    /// <summary>Reads <c>[-]d</c> or <c>[-][d.]h:m[:s[.f]]</c>, in which a colon may also follow the days.</summary>
    public static TimeSpan? Parse(string text)
    {
        text = text?.Trim() ?? "";
        bool negative = text.StartsWith('-');
        string[] parts = text.Substring(negative ? 1 : 0).Split(':');
        bool startsWithDays = parts.Length is 1 or 4
            || (parts.Length == 3 && int.TryParse(parts[0], out int first) && first > 23);
        var fields = new List<string>(parts[0].Split('.'));
        if (fields.Count > (startsWithDays ? 1 : 2))
            return null;
        if (!startsWithDays && fields.Count == 1)
            fields.Insert(0, "0");

        fields.AddRange(new ReadOnlySpan<string>(parts).Slice(1));
        if (fields.Count > 4)
            return null;

        while (fields.Count < 4)
            fields.Add("0");

        string[] seconds = (fields[3] + ".0").Split('.');
        TimeSpan? value = seconds.Length > 3 ? null : Build(fields[0], fields[1], fields[2], seconds[0], seconds[1]);
        return negative ? -value : value;
    }

    public static TimeSpan? ParseExact(string text, string format)
    {
        if (Require.Text(format, nameof(format)).Length == 1)
            return Parse(text);

        string[] fields = { "0", "0", "0", "0", "0" };
        ReadOnlySpan<char> rest = text;
        for (var pattern = new TimePattern(format); pattern.MoveNext();)
        {
            int field = "dhmsf".IndexOf(char.ToLowerInvariant(pattern.Symbol));
            int most = field is 0 or 4 ? 8 : 2;
            int length = field < 0 ? rest.CommonPrefixLength(pattern.Text.Text) : 0;
            while (field >= 0 && length < most && length < rest.Length && char.IsAsciiDigit(rest[length]))
                length++;

            if ((field < 0 && pattern.Symbol != '\0') || (length < pattern.Text.Length && pattern.Symbol != 'F'))
                return null;
            if (field >= 0)
                fields[field] = rest.Slice(0, length).ToString();

            rest = rest.Slice(length);
        }

        return rest.IsEmpty ? Build(fields[0], fields[1], fields[2], fields[3], fields[4]) : null;
    }

    private static TimeSpan? Build(string days, string hours, string minutes, string seconds, string fraction) =>
        Ticks(days, TimeSpan.MaxValue.Days, TimeSpan.TicksPerDay) + Ticks(hours, 24, TimeSpan.TicksPerHour)
            + Ticks(minutes, 60, TimeSpan.TicksPerMinute)
            + Ticks(seconds, 60, TimeSpan.TicksPerSecond)
            + Ticks(fraction.PadRight(7, '0'), TimeSpan.TicksPerSecond, 1);

    private static TimeSpan? Ticks(string digits, long limit, long unit) =>
        int.TryParse(digits, NumberStyles.None, null, out int count) && count < limit
            ? new TimeSpan(count * unit)
            : default(TimeSpan?);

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
