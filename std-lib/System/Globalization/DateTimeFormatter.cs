namespace System.Globalization;

/// <summary>Writes dates and times.</summary>
internal static class DateTimeFormatter
{
    /// <summary>Formats a clock reading, with the offset from universal time that it carries if it has one.</summary>
    public static string Format(DateTime value, TimeSpan? offset, string format, IFormatProvider provider)
    {
        DateTimeFormatInfo info = InfoFor(format, provider);
        if (offset.HasValue && format is "r" or "R" or "u")
            value -= offset.Value;
        else if (format == "U")
            value = value.ToUniversalTime();

        format = Expand(format, info);
        bool hasDay = false;
        for (var pattern = new TimePattern(format); format.Contains("MMM") && pattern.MoveNext();)
            hasDay |= pattern.Symbol == 'd' && pattern.Text.Length <= 2;

        var text = new StringBuilder();
        for (var pattern = new TimePattern(format); pattern.MoveNext();)
        {
            string field = pattern.Symbol is 'z' or 'K'
                ? ZoneOf(value, offset, pattern)
                : FieldOf(value, pattern, info, hasDay);

            // An empty fraction takes its decimal point with it.
            if (pattern.Symbol == 'F' && field.Length == 0 && text.Text.EndsWith(".".Text))
                text.Length--;

            text.Append(field);
        }

        return text.ToString();
    }

    /// <summary>The conventions for a format; those meant for machines ignore the culture.</summary>
    public static DateTimeFormatInfo InfoFor(string format, IFormatProvider provider) =>
        format is "o" or "O" or "r" or "R" or "s" or "u"
            ? DateTimeFormatInfo.InvariantInfo
            : DateTimeFormatInfo.GetInstance(provider);

    /// <summary>The custom format that a standard one stands for.</summary>
    public static string Expand(string format, DateTimeFormatInfo info) => format switch
    {
        null or "" or "G" => info.ShortDatePattern + " " + info.LongTimePattern,
        "g" => info.ShortDatePattern + " " + info.ShortTimePattern,
        "d" => info.ShortDatePattern,
        "D" => info.LongDatePattern,
        "f" => info.LongDatePattern + " " + info.ShortTimePattern,
        "F" or "U" => info.FullDateTimePattern,
        "m" or "M" => info.MonthDayPattern,
        "o" or "O" => "yyyy-MM-ddTHH:mm:ss.fffffffK",
        "r" or "R" => "ddd, dd MMM yyyy HH:mm:ss 'GMT'",
        "s" => "yyyy-MM-ddTHH:mm:ss",
        "t" => info.ShortTimePattern,
        "T" => info.LongTimePattern,
        "u" => "yyyy-MM-dd HH:mm:ss'Z'",
        "y" or "Y" => info.YearMonthPattern,
        _ => format.Length > 1 ? format : throw Errors.BadFormat(),
    };

    private static string FieldOf(DateTime value, TimePattern pattern, DateTimeFormatInfo info, bool hasDay)
    {
        int letters = pattern.Text.Length;
        return pattern.Symbol switch
        {
            'y' => pattern.Padded(letters <= 2 ? value.Year % 100 : value.Year),
            'M' when letters <= 2 => pattern.Padded(value.Month),
            'M' when letters == 3 =>
                (hasDay ? info.AbbreviatedMonthGenitiveNames : info.AbbreviatedMonthNames)[value.Month - 1],
            'M' => (hasDay ? info.MonthGenitiveNames : info.MonthNames)[value.Month - 1],
            'd' when letters <= 2 => pattern.Padded(value.Day),
            'd' => (letters == 3 ? info.AbbreviatedDayNames : info.DayNames)[(int)value.DayOfWeek],
            'H' => pattern.Padded(value.Hour),
            'h' => pattern.Padded((value.Hour + 11) % 12 + 1),
            'm' => pattern.Padded(value.Minute),
            's' => pattern.Padded(value.Second),
            'f' or 'F' => pattern.Fraction(value.Ticks),
            't' when letters == 1 => (value.Hour < 12 ? info.AMDesignator : info.PMDesignator).Remove(1),
            't' => value.Hour < 12 ? info.AMDesignator : info.PMDesignator,
            'g' => "A.D.",
            '/' => pattern.Text.Replace("/", info.DateSeparator),
            ':' => pattern.Text.Replace(":", info.TimeSeparator),
            _ => pattern.Text,
        };
    }

    private static string ZoneOf(DateTime value, TimeSpan? given, TimePattern pattern)
    {
        if (pattern.Symbol == 'K' && given == null && value.Kind != DateTimeKind.Local)
            return value.Kind == DateTimeKind.Utc ? "Z" : "";

        TimeSpan offset = given ?? value.UtcOffset;
        return (offset.Ticks < 0 ? "-" : "+")
            + offset.ToString(pattern.Text == "z" ? "%h" : pattern.Text == "zz" ? "hh" : @"hh\:mm");
    }
}
