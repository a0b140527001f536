namespace System.Globalization;

/// <summary>The fields of a date and a time as text gave them, with -1 for those that it left out.</summary>
internal sealed class DateTimeFields
{
    public int Year = -1;
    public int Month = -1;
    public int Day = -1;
    public int Weekday = -1;
    public int Hour = -1;
    public int Minute;
    public int Second;
    public int Ticks;

    /// <summary>Zero before noon, and one after.</summary>
    public int Half = -1;
    public TimeSpan? Offset;
    public bool IsUniversal;

    public bool HasDate => Year >= 0 || Month >= 0 || Day >= 0;

    /// <summary>The reading of the clock, whatever its zone, or null if the calendar has no such moment.</summary>
    public DateTime? Reading
    {
        get
        {
            DateTime fallback = Year >= 0 ? default : HasDate ? new DateTime(DateTime.Now.Year, 1, 1) : DateTime.Today;
            int year = Year >= 0 ? Year : fallback.Year;
            int month = Month >= 0 ? Month : fallback.Month;
            int day = Day >= 0 ? Day : fallback.Day;
            int hour = Half >= 0 && Hour <= 12 ? Hour % 12 + 12 * Half : Math.Max(Hour, 0);
            if (!DateTime.IsValid(year, month, day, hour, Minute, Second) || (Half == 0 && hour > 12))
                return null;

            DateTime reading = new DateTime(year, month, day, hour, Minute, Second).AddTicks(Ticks);
            return Weekday < 0 || Weekday == (int)reading.DayOfWeek ? reading : default(DateTime?);
        }
    }

    public DateTimeOffset? ToOffset(DateTimeStyles styles)
    {
        if (Reading is not DateTime reading)
            return null;

        var value = new DateTimeOffset(
            reading, Offset ?? ((styles & DateTimeStyles.AssumeUniversal) != 0 ? TimeSpan.Zero : reading.UtcOffset));
        return (styles & DateTimeStyles.AdjustToUniversal) != 0 ? value.ToUniversalTime() : value;
    }

    public DateTime? ToDateTime(DateTimeStyles styles)
    {
        if (Offset == null && (styles & (DateTimeStyles.AssumeLocal | DateTimeStyles.AssumeUniversal)) == 0)
            return Reading;

        bool staysUniversal = (styles & DateTimeStyles.AdjustToUniversal) != 0
            || (IsUniversal && (styles & DateTimeStyles.RoundtripKind) != 0);
        return staysUniversal ? ToOffset(styles)?.UtcDateTime : ToOffset(styles)?.LocalDateTime;
    }
}
