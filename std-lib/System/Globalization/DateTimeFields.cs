namespace System.Globalization;

/// <summary>The fields of a date and a time as text gave them, with -1 for those that it left out.</summary>
internal sealed class DateTimeFields
{
    public int Year = -1;
    public int Month = -1;
    public int Day = -1;
    public int Weekday = -1;
    public int Hour = -1;
    public int Minute = -1;
    public int Second = -1;
    public int Ticks;
    public bool StartsWithYear;

    /// <summary>Whether the text had the form of ISO 8601, from which a date or a time alone may be taken.</summary>
    public bool IsSortable;

    /// <summary>Zero before noon, and one after.</summary>
    public int Half = -1;
    public TimeSpan? Offset;
    public bool IsUniversal;

    /// <summary>Whether the format is one that is universal by definition, which only an offset can show.</summary>
    public bool IsWrittenUniversal;

    public bool HasDate => Year >= 0 || Month >= 0 || Day >= 0;

    public static void RequireStyles(DateTimeStyles styles)
    {
        const DateTimeStyles Assumed = DateTimeStyles.AssumeLocal | DateTimeStyles.AssumeUniversal;
        bool keepsKind = (styles & DateTimeStyles.RoundtripKind) != 0;
        if ((uint)styles > 0xFF || (styles & Assumed) == Assumed
            || (keepsKind && (styles & (Assumed | DateTimeStyles.AdjustToUniversal)) != 0))
            Throw.Argument("The styles cannot be used together.", nameof(styles));
    }

    /// <summary>The reading of the clock, whatever its zone, or null if the calendar has no such moment.</summary>
    public DateTime? ToReading(DateTimeStyles styles)
    {
        bool isToday = !HasDate && (styles & DateTimeStyles.NoCurrentDateDefault) == 0;
        (int year, int month, int day) = isToday ? DateTime.Today : default;
        if (HasDate)
            (year, month, day) = (Year >= 0 ? Year : DateTime.Now.Year, Month >= 0 ? Month : 1, Day >= 0 ? Day : 1);

        int hour = Half >= 0 && Hour <= 12 ? Math.Max(Hour, 0) % 12 + 12 * Half : Math.Max(Hour, 0);
        (int minute, int second) = (Math.Max(Minute, 0), Math.Max(Second, 0));
        if (!DateTime.IsValid(year, month, day, hour, minute, second) || (Half == 0 && hour > 12))
            return null;

        var reading = new DateTime(year, month, day, hour, minute, second);
        return Weekday < 0 || Weekday == (int)reading.DayOfWeek ? DateTime.FromTicks(reading.Ticks + Ticks) : null;
    }

    public DateTimeOffset? ToOffset(DateTimeStyles styles)
    {
        if (ToReading(styles) is not DateTime reading)
            return null;

        TimeSpan offset = Offset
            ?? (IsWrittenUniversal || (styles & DateTimeStyles.AssumeUniversal) != 0
                ? TimeSpan.Zero
                : reading.UtcOffset);
        if (offset.Duration().TotalHours > 14 || DateTime.FromTicks(reading.Ticks - offset.Ticks) == null)
            return null;

        var value = new DateTimeOffset(reading, offset);
        return (styles & DateTimeStyles.AdjustToUniversal) != 0 ? value.ToUniversalTime() : value;
    }

    public DateTime? ToDateTime(DateTimeStyles styles)
    {
        if (Offset == null && (styles & (DateTimeStyles.AssumeLocal | DateTimeStyles.AssumeUniversal)) == 0)
            return ToReading(styles);

        bool staysUniversal = (styles & DateTimeStyles.AdjustToUniversal) != 0
            || (IsUniversal && (styles & DateTimeStyles.RoundtripKind) != 0);
        return staysUniversal ? ToOffset(styles)?.UtcDateTime : ToOffset(styles)?.LocalDateTime;
    }
}
