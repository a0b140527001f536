namespace System.Globalization;

/// <summary>Writes dates and times.</summary>
internal static class DateTimeFormatter
{
    /// <summary>Writes a clock reading, with the offset from universal time that it carries if it has one.</summary>
    public static void Append(
        ref TextBuilder text,
        DateTime value,
        TimeSpan? offset,
        scoped ReadOnlySpan<char> format,
        IFormatProvider provider)
    {
        if (format is ['o' or 'O' or 's'])
        {
            AppendSortable(ref text, value, offset, isWhole: format[0] != 's');
            return;
        }

        if (offset.HasValue && format is "r" or "R" or "u")
            value -= offset.Value;
        else if (format is "U")
            value = offset == null ? value.ToUniversalTime() : throw Errors.BadFormat();

        DateTimeFormatInfo info = InfoFor(format, provider);
        AppendCustom(ref text, value, offset, Expand(format, info), info);
    }

    /// <summary>The conventions for a format; those meant for machines ignore the culture.</summary>
    public static DateTimeFormatInfo InfoFor(ReadOnlySpan<char> format, IFormatProvider provider) =>
        format is ['o' or 'O' or 'r' or 'R' or 's' or 'u']
            ? DateTimeFormatInfo.InvariantInfo
            : DateTimeFormatInfo.GetInstance(provider);

    /// <summary>The custom format that a format is, or stands for.</summary>
    public static ReadOnlySpan<char> Expand(ReadOnlySpan<char> format, DateTimeFormatInfo info) =>
        format.Length > 1 ? format : info.PatternOf(format.IsEmpty ? 'G' : format[0]) ?? throw Errors.BadFormat();

    /// <summary>Refuses a custom format that has any of some fields, which the value lacks.</summary>
    public static ReadOnlySpan<char> Without(string fields, ReadOnlySpan<char> format)
    {
        for (var pattern = new TimePattern(format); pattern.MoveNext();)
        {
            if (fields.Contains(pattern.Symbol))
                throw Errors.BadFormat();
        }

        return format;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void AppendNumber(ref TextBuilder text, int value, int width)
    {
        if (width != 2 || value > 99)
        {
            text.AppendDigits((uint)value, width);
            return;
        }

        Span<char> digits = text.Extend(2);
        (digits[0], digits[1]) = ((char)('0' + (uint)value / 10), (char)('0' + (uint)value % 10));
    }

    public static void AppendClock(ref TextBuilder text, TimeSpan time, int hourWidth)
    {
        AppendNumber(ref text, Math.Abs(time.Hours), hourWidth);
        text.Append(':');
        AppendNumber(ref text, Math.Abs(time.Minutes), 2);
        text.Append(':');
        AppendNumber(ref text, Math.Abs(time.Seconds), 2);
    }

    /// <summary>The form of ISO 8601, which logs and data files write so often that it needs no pattern.</summary>
    private static void AppendSortable(ref TextBuilder text, DateTime value, TimeSpan? offset, bool isWhole)
    {
        (int year, int month, int day) = value;
        AppendNumber(ref text, year, 4);
        text.Append('-');
        AppendNumber(ref text, month, 2);
        text.Append('-');
        AppendNumber(ref text, day, 2);
        text.Append('T');
        AppendClock(ref text, value.TimeOfDay, 2);
        if (!isWhole)
            return;

        text.Append('.');
        text.AppendDigits((ulong)(value.Ticks % TimeSpan.TicksPerSecond), TimePattern.FractionDigits);
        AppendZone(ref text, value, offset, "K");
    }

    private static void AppendCustom(
        ref TextBuilder text,
        DateTime value,
        TimeSpan? offset,
        scoped ReadOnlySpan<char> format,
        DateTimeFormatInfo info)
    {
        (int year, int month, int day) = value;
        for (var pattern = new TimePattern(format); pattern.MoveNext();)
        {
            int letters = pattern.Text.Length;
            int number = pattern.Symbol switch
            {
                'y' => letters <= 2 ? year % 100 : year,
                'M' when letters <= 2 => month,
                'd' when letters <= 2 => day,
                'H' => value.Hour,
                'h' => (value.Hour + 11) % 12 + 1,
                'm' => value.Minute,
                's' => value.Second,
                _ => -1,
            };
            if (number >= 0)
                AppendNumber(ref text, number, pattern.Symbol == 'y' ? letters : Math.Min(letters, 2));
            else if (pattern.Symbol is 'z' or 'K')
                AppendZone(ref text, value, offset, pattern.Text);
            else if (pattern.Symbol is 'f' or 'F')
                AppendFraction(ref text, value, pattern.Text);
            else
                AppendWords(ref text, value, pattern, format, info);
        }
    }

    private static void AppendFraction(ref TextBuilder text, DateTime value, scoped ReadOnlySpan<char> field)
    {
        int start = text.Length;
        TimePattern.AppendFraction(ref text, value.Ticks, field);

        // An empty fraction takes its decimal point with it.
        if (text.Length == start && text.Written is [.., '.'])
            text.Length--;
    }

    private static void AppendWords(
        ref TextBuilder text,
        DateTime value,
        scoped TimePattern pattern,
        scoped ReadOnlySpan<char> format,
        DateTimeFormatInfo info)
    {
        bool isShort = pattern.Text.Length == 3;
        switch (pattern.Symbol)
        {
            case 'M' when IsBesideDay(format[..^pattern.Rest.Length], pattern.Rest):
                text.Append((isShort ? info.AbbreviatedGenitiveMonths : info.GenitiveMonths)[value.Month - 1]);
                break;
            case 'M':
                text.Append((isShort ? info.AbbreviatedMonths : info.Months)[value.Month - 1]);
                break;
            case 'd':
                text.Append((isShort ? info.AbbreviatedDays : info.Days)[(int)value.DayOfWeek]);
                break;
            case 't':
                ReadOnlySpan<char> half = value.Hour < 12 ? info.AMDesignator : info.PMDesignator;
                text.Append(pattern.Text.Length == 1 && !half.IsEmpty ? half.Slice(0, 1) : half);
                break;
            case TimePattern.Malformed:
                throw Errors.BadFormat();
            case 'g':
                text.Append(info.GetEraName(Calendar.CurrentEra));
                break;
            case '/' or ':':
                for (int i = 0; i < pattern.Text.Length; i++)
                    text.Append(pattern.Symbol == '/' ? info.DateSeparator : info.TimeSeparator);
                break;
            default:
                foreach (char c in pattern.Text)
                    text.Append(c);
                break;
        }
    }

    /// <summary>Whether the nearest <c>d</c> field on either side of a month is a number and not a weekday.</summary>
    private static bool IsBesideDay(ReadOnlySpan<char> before, ReadOnlySpan<char> after) =>
        (before.LastIndexOf('d') is >= 0 and int last && !before.Slice(0, last + 1).EndsWith("ddd"))
            || (after.IndexOf('d') is >= 0 and int first && !after.Slice(first).StartsWith("ddd"));

    private static void AppendZone(
        ref TextBuilder text, DateTime value, TimeSpan? given, scoped ReadOnlySpan<char> field)
    {
        if (field[0] == 'K' && field.Length > 1)
            AppendZone(ref text, value, given, field.Slice(1));
        if (field[0] == 'K' && given == null && value.Kind != DateTimeKind.Local)
        {
            text.Append(value.Kind == DateTimeKind.Utc ? "Z" : "");
            return;
        }

        TimeSpan offset = given ?? value.UtcOffset;
        text.Append(offset.Ticks < 0 ? '-' : '+');
        AppendNumber(ref text, Math.Abs(offset.Hours), field is "z" ? 1 : 2);
        if (field is "z" or "zz")
            return;

        text.Append(':');
        AppendNumber(ref text, Math.Abs(offset.Minutes), 2);
    }
}
