namespace System.Globalization;

/// <summary>A way of dividing time into years, months and days.</summary>
public abstract class Calendar : ICloneable
{
    public const int CurrentEra = 0;

    public bool IsReadOnly { get; internal set; }

    public abstract int[] Eras { get; }

    public virtual CalendarAlgorithmType AlgorithmType => CalendarAlgorithmType.Unknown;

    public virtual DateTime MinSupportedDateTime => DateTime.MinValue;

    public virtual DateTime MaxSupportedDateTime => DateTime.MaxValue;

    public virtual int TwoDigitYearMax
    {
        get;
        set
        {
            Require.InRange(value, 99, 9999, nameof(value));
            field = CultureInfo.Setting(value, IsReadOnly);
        }
    } = 2049;

    protected virtual int DaysInYearBeforeMinSupportedYear => 365;

    public static Calendar ReadOnly(Calendar calendar)
    {
        Require.NotNull(calendar, nameof(calendar));
        return calendar.IsReadOnly ? calendar : calendar.Copy(isReadOnly: true);
    }

    public virtual object Clone() => Copy(isReadOnly: false);

    public abstract DateTime AddYears(DateTime time, int years);

    public abstract DateTime AddMonths(DateTime time, int months);

    public virtual DateTime AddWeeks(DateTime time, int weeks) => AddDays(time, 7 * weeks);

    public virtual DateTime AddDays(DateTime time, int days) => Reading(time).AddDays(days);

    public virtual DateTime AddHours(DateTime time, int hours) => Reading(time).AddHours(hours);

    public virtual DateTime AddMinutes(DateTime time, int minutes) => Reading(time).AddMinutes(minutes);

    public virtual DateTime AddSeconds(DateTime time, int seconds) => Reading(time).AddSeconds(seconds);

    public virtual DateTime AddMilliseconds(DateTime time, double milliseconds) =>
        Reading(time).AddMilliseconds(Math.Round(milliseconds, MidpointRounding.AwayFromZero));

    public abstract int GetEra(DateTime time);

    public abstract int GetYear(DateTime time);

    public abstract int GetMonth(DateTime time);

    public abstract int GetDayOfMonth(DateTime time);

    public abstract int GetDayOfYear(DateTime time);

    public abstract DayOfWeek GetDayOfWeek(DateTime time);

    public virtual int GetHour(DateTime time) => time.Hour;

    public virtual int GetMinute(DateTime time) => time.Minute;

    public virtual int GetSecond(DateTime time) => time.Second;

    public virtual double GetMilliseconds(DateTime time) => time.Millisecond;

    public abstract int GetDaysInMonth(int year, int month, int era);

    public virtual int GetDaysInMonth(int year, int month) => GetDaysInMonth(year, month, CurrentEra);

    public abstract int GetDaysInYear(int year, int era);

    public virtual int GetDaysInYear(int year) => GetDaysInYear(year, CurrentEra);

    public abstract int GetMonthsInYear(int year, int era);

    public virtual int GetMonthsInYear(int year) => GetMonthsInYear(year, CurrentEra);

    public abstract bool IsLeapYear(int year, int era);

    public virtual bool IsLeapYear(int year) => IsLeapYear(year, CurrentEra);

    public abstract bool IsLeapMonth(int year, int month, int era);

    public virtual bool IsLeapMonth(int year, int month) => IsLeapMonth(year, month, CurrentEra);

    public abstract bool IsLeapDay(int year, int month, int day, int era);

    public virtual bool IsLeapDay(int year, int month, int day) => IsLeapDay(year, month, day, CurrentEra);

    public abstract DateTime ToDateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int era);

    public virtual DateTime ToDateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond) =>
        ToDateTime(year, month, day, hour, minute, second, millisecond, CurrentEra);

    public virtual int GetLeapMonth(int year) => GetLeapMonth(year, CurrentEra);

    public virtual int GetLeapMonth(int year, int era)
    {
        int month = GetMonthsInYear(year, era);
        while (month > 0 && !IsLeapMonth(year, month, era))
            month--;
        return month;
    }

    public virtual int ToFourDigitYear(int year) =>
        Require.NotNegative(year, nameof(year)) < 100 ? TwoDigitYearMax - (TwoDigitYearMax - year) % 100 : year;

    public virtual int GetWeekOfYear(DateTime time, CalendarWeekRule rule, DayOfWeek firstDayOfWeek)
    {
        Require.Index((int)firstDayOfWeek, 7, nameof(firstDayOfWeek));
        Require.Index((int)rule, 3, nameof(rule));
        int fewestDays = rule == CalendarWeekRule.FirstDay ? 1 : rule == CalendarWeekRule.FirstFullWeek ? 7 : 4;

        // A week is counted by the first of its days that would let it belong to the year.
        int day = GetDayOfYear(time) - (GetDayOfWeek(time) - firstDayOfWeek + 7) % 7 + 7 - fewestDays;
        if (day < 1)
            day += GetYear(time) > GetYear(MinSupportedDateTime)
                ? GetDaysInYear(GetYear(time) - 1)
                : DaysInYearBeforeMinSupportedYear;
        return (day + 6) / 7;
    }

    internal Calendar Copy(bool isReadOnly)
    {
        var copy = (Calendar)MemberwiseClone();
        copy.IsReadOnly = isReadOnly;
        return copy;
    }

    /// <summary>A calendar counts readings of a clock, so its results have no kind.</summary>
    private protected static DateTime Reading(DateTime time) => new(time.Ticks);
}
