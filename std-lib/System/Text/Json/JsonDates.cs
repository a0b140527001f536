namespace System.Text.Json;

/// <summary>Dates in the extended format of ISO 8601.</summary>
internal static class JsonDates
{
    private const int MaxLength = 33;
    private const int SecondsEnd = 19;
    private const int FractionEnd = 27;

    /// <summary>Drops the needless zeros from the round-trip format, and returns the new length.</summary>
    private static int Shorten(Span<char> text)
    {
        int kept = text[..FractionEnd].TrimEnd('0').TrimEnd('.').Length;
        text[FractionEnd..].CopyTo(text[Math.Max(kept, SecondsEnd)..]);
        return text.Length - (FractionEnd - Math.Max(kept, SecondsEnd));
    }

    public static bool TryParse(ReadOnlySpan<byte> text, out DateTime value)
    {
        bool isValid = TryParse(text, out value, out TimeSpan? offset);
        if (isValid && offset != null)
            value = text[^1] == 'Z'
                ? DateTime.SpecifyKind(value, DateTimeKind.Utc)
                : new DateTimeOffset(value, offset.Value).LocalDateTime;

        return isValid;
    }

    public static bool TryParse(ReadOnlySpan<byte> text, out DateTimeOffset value)
    {
        bool isValid = TryParse(text, out DateTime time, out TimeSpan? offset);
        value = !isValid ? default : offset == null ? new DateTimeOffset(time) : new DateTimeOffset(time, offset.Value);
        return isValid;
    }

    public static string Format<T>(T value) where T : ISpanFormattable
    {
        Span<char> text = stackalloc char[MaxLength];
        value.TryFormat(text, out int length, "O", null);
        return text[..Shorten(text[..length])].ToString();
    }

    private static bool TryParse(ReadOnlySpan<byte> text, out DateTime time, out TimeSpan? offset)
    {
        (time, offset) = (default, null);
        (int year, int month, int day) = (Field(ref text, '\0', 4), Field(ref text, '-', 2), Field(ref text, '-', 2));
        if (year < 1 || month is < 1 or > 12 || day < 1 || day > DateTime.DaysInMonth(year, month))
            return false;

        var date = new DateTime(year, month, day);
        long ticks = text.IsEmpty ? 0 : TimeOfDay(ref text);
        offset = Offset(ref text);
        long utcTicks = date.Ticks + ticks - offset.GetValueOrDefault().Ticks;
        bool isValid = ticks >= 0 && text.IsEmpty && utcTicks >= 0 && utcTicks <= DateTime.MaxValue.Ticks;
        time = isValid ? date.AddTicks(ticks) : default;
        return isValid;
    }

    private static long TimeOfDay(ref ReadOnlySpan<byte> text)
    {
        (int hour, int minute) = (Field(ref text, 'T', 2), Field(ref text, ':', 2));
        int second = text is [(byte)':', ..] ? Field(ref text, ':', 2) : 0;
        if ((uint)hour > 23 || (uint)minute > 59 || (uint)second > 59)
            return -1;

        long ticks = new TimeSpan(hour, minute, second).Ticks;
        if (text is not [(byte)'.', >= (byte)'0' and <= (byte)'9', ..])
            return ticks;

        text = text[1..];
        for (long scale = TimeSpan.TicksPerSecond / 10; Field(ref text, '\0', 1) is >= 0 and int digit; scale /= 10)
            ticks += digit * scale;

        return ticks;
    }

    private static TimeSpan? Offset(ref ReadOnlySpan<byte> text)
    {
        ReadOnlySpan<byte> rest = text;
        int sign = rest is [(byte)'-', ..] ? -1 : 1;
        int hours = rest is [(byte)'Z'] ? 0 : Field(ref rest, sign < 0 ? '-' : '+', 2);
        int minutes = rest is [] or [(byte)'Z'] ? 0 : Field(ref rest, ':', 2);
        if (hours < 0 || (uint)minutes > 59 || 60 * hours + minutes > 14 * 60)
            return null;

        text = text is [(byte)'Z'] ? default : rest;
        return sign * new TimeSpan(hours, minutes, 0);
    }

    /// <summary>Takes a number of digits after a separator, if one is given; or gives -1.</summary>
    private static int Field(ref ReadOnlySpan<byte> text, char separator, int digits)
    {
        int start = separator == '\0' ? 0 : 1;
        if (text.Length < start + digits || (start == 1 && text[0] != separator))
            return -1;

        int value = 0;
        foreach (byte digit in text.Slice(start, digits))
        {
            if (!char.IsAsciiDigit((char)digit))
                return -1;

            value = 10 * value + digit - '0';
        }

        text = text[(start + digits)..];
        return value;
    }
}
