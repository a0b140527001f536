namespace System.Globalization;

/// <summary>Writes dates and times as the invariant culture does.</summary>
internal static class DateTimeFormatter
{
    public static readonly string[] Months = "January February March April May June July August September October November December".Split(' ');
    public static readonly string[] Days = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".Split(' ');

    public static string Format(DateTime value, string format)
    {
        var text = new StringBuilder();
        for (var pattern = new TimePattern(Expand(format)); pattern.MoveNext();)
        {
            string field = FieldOf(value, pattern);

            // An empty fraction takes its decimal point with it.
            if (pattern.Symbol == 'F' && field.Length == 0 && text.Text.EndsWith(".".Text))
                text.Length--;

            text.Append(field);
        }

        return text.ToString();
    }

    /// <summary>The custom format that a standard one stands for.</summary>
    public static string Expand(string format) => format switch
    {
        null or "" or "G" => "MM/dd/yyyy HH:mm:ss",
        "g" => "MM/dd/yyyy HH:mm",
        "d" => "MM/dd/yyyy",
        "D" => "dddd, dd MMMM yyyy",
        "f" => "dddd, dd MMMM yyyy HH:mm",
        "F" => "dddd, dd MMMM yyyy HH:mm:ss",
        "m" or "M" => "MMMM dd",
        "o" or "O" => "yyyy-MM-ddTHH:mm:ss.fffffffK",
        "r" or "R" => "ddd, dd MMM yyyy HH:mm:ss 'GMT'",
        "s" => "yyyy-MM-ddTHH:mm:ss",
        "t" => "HH:mm",
        "T" => "HH:mm:ss",
        "u" => "yyyy-MM-dd HH:mm:ssZ",
        "y" or "Y" => "yyyy MMMM",
        _ => format.Length > 1 ? format : throw Errors.BadFormat(),
    };

    public static string NameOf(string name, int letters) => letters == 3 ? name.Substring(0, 3) : name;

    private static string FieldOf(DateTime value, TimePattern pattern)
    {
        int letters = pattern.Text.Length;
        return pattern.Symbol switch
        {
            'y' => pattern.Padded(letters <= 2 ? value.Year % 100 : value.Year),
            'M' => letters <= 2 ? pattern.Padded(value.Month) : NameOf(Months[value.Month - 1], letters),
            'd' => letters <= 2 ? pattern.Padded(value.Day) : NameOf(Days[(int)value.DayOfWeek], letters),
            'H' => pattern.Padded(value.Hour),
            'h' => pattern.Padded((value.Hour + 11) % 12 + 1),
            'm' => pattern.Padded(value.Minute),
            's' => pattern.Padded(value.Second),
            'f' or 'F' => pattern.Fraction(value.Ticks),
            't' => (value.Hour < 12 ? "AM" : "PM").Substring(0, Math.Min(letters, 2)),
            'g' => "A.D.",
            'z' => OffsetOf(value, letters),
            'K' => value.Kind == DateTimeKind.Local ? OffsetOf(value, 3) : value.Kind == DateTimeKind.Utc ? "Z" : "",
            _ => pattern.Text,
        };
    }

    private static string OffsetOf(DateTime value, int letters)
    {
        TimeSpan offset = value.Kind == DateTimeKind.Utc ? TimeSpan.Zero : value.LocalOffset;
        return (offset.Ticks < 0 ? "-" : "+") + offset.ToString(letters == 1 ? "%h" : letters == 2 ? "hh" : @"hh\:mm");
    }
}
