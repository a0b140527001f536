namespace System;

/// <summary>A date and a time of day in the Gregorian calendar, from the year 1 to 9999.</summary>
public readonly struct DateTime
    : IComparable, IComparable<DateTime>, IEquatable<DateTime>, IFormattable, IPrimitive, IParsable<DateTime>
{
    private const long MaxTicks = 3_652_059 * TimeSpan.TicksPerDay - 1;
    private const long UnixEpochTicks = 719_162 * TimeSpan.TicksPerDay;
    private const int KindShift = 62;

    public static readonly DateTime MinValue;
    public static readonly DateTime MaxValue = new(MaxTicks);
    public static readonly DateTime UnixEpoch = new(UnixEpochTicks, DateTimeKind.Utc);
    private readonly ulong _data;

    public DateTime(long ticks) : this(ticks, DateTimeKind.Unspecified)
    {
    }

    public DateTime(long ticks, DateTimeKind kind)
    {
        if ((ulong)ticks > MaxTicks)
            Throw.OutOfRange(nameof(ticks));

        _data = (ulong)ticks | (ulong)kind << KindShift;
    }

    public DateTime(DateOnly date, TimeOnly time)
    {
        this = date.ToDateTime(time);
    }

    public DateTime(int year, int month, int day) : this(year, month, day, 0, 0, 0)
    {
    }

    public DateTime(int year, int month, int day, int hour, int minute, int second)
        : this(year, month, day, hour, minute, second, 0)
    {
    }

    public DateTime(int year, int month, int day, int hour, int minute, int second, DateTimeKind kind)
        : this(year, month, day, hour, minute, second, 0, kind)
    {
    }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond)
        : this(year, month, day, hour, minute, second, millisecond, DateTimeKind.Unspecified)
    {
    }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, DateTimeKind kind)
    {
        Require.Index(millisecond, 1000, nameof(millisecond));
        if (!IsValid(year, month, day, hour, minute, second))
            throw new ArgumentOutOfRangeException(null, "The calendar has no such date or time.");

        int days = DaysBeforeYear(year) + DaysBeforeMonth(year, month) + day - 1;
        this = new DateTime(new TimeSpan(days, hour, minute, second, millisecond).Ticks, kind);
    }

    public static DateTime UtcNow => new(UnixEpochTicks + Clock.UnixTicks(), DateTimeKind.Utc);

    public static DateTime Now => UtcNow.ToLocalTime();

    public static DateTime Today => Now.Date;

    public long Ticks => (long)(_data & (1ul << KindShift) - 1);

    public DateTimeKind Kind => (DateTimeKind)(_data >> KindShift);

    public DateTime Date => this - TimeOfDay;

    public TimeSpan TimeOfDay => new(Ticks % TimeSpan.TicksPerDay);

    public int Year
    {
        get
        {
            int year = DayNumber / 366 + 1;
            year += (DayNumber - DaysBeforeYear(year)) / 366;
            return DaysBeforeYear(year + 1) <= DayNumber ? year + 1 : year;
        }
    }

    public int Month
    {
        get
        {
            int month = (DayOfYear - 1) / 31 + 1;
            return month < 12 && DaysBeforeMonth(Year, month + 1) < DayOfYear ? month + 1 : month;
        }
    }

    public int Day => DayOfYear - DaysBeforeMonth(Year, Month);

    public int DayOfYear => DayNumber - DaysBeforeYear(Year) + 1;

    public DayOfWeek DayOfWeek => (DayOfWeek)((DayNumber + 1) % 7);

    public int Hour => TimeOfDay.Hours;

    public int Minute => TimeOfDay.Minutes;

    public int Second => TimeOfDay.Seconds;

    public int Millisecond => TimeOfDay.Milliseconds;

    public int Microsecond => TimeOfDay.Microseconds;

    /// <summary>How far this reading is ahead of universal time, taking it as local unless it is universal.</summary>
    internal TimeSpan UtcOffset =>
        Kind == DateTimeKind.Utc ? TimeSpan.Zero : LocalOffsetAt(Ticks - LocalOffsetAt(Ticks).Ticks);

    private int DayNumber => (int)(Ticks / TimeSpan.TicksPerDay);

    public static bool IsLeapYear(int year)
    {
        Require.InRange(year, 1, 9999, nameof(year));
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    public static int DaysInMonth(int year, int month)
    {
        Require.InRange(month, 1, 12, nameof(month));
        return DaysBeforeMonth(year, month + 1) - DaysBeforeMonth(year, month);
    }

    public static DateTime SpecifyKind(DateTime value, DateTimeKind kind) => new(value.Ticks, kind);

    public DateTime AddTicks(long value)
    {
        if ((ulong)(Ticks + value) > MaxTicks)
            Throw.OutOfRange(nameof(value));

        return new DateTime(Ticks + value, Kind);
    }

    public DateTime Add(TimeSpan value) => AddTicks(value.Ticks);

    public DateTime AddDays(double value) => AddUnits(value, TimeSpan.TicksPerDay);

    public DateTime AddHours(double value) => AddUnits(value, TimeSpan.TicksPerHour);

    public DateTime AddMinutes(double value) => AddUnits(value, TimeSpan.TicksPerMinute);

    public DateTime AddSeconds(double value) => AddUnits(value, TimeSpan.TicksPerSecond);

    public DateTime AddMilliseconds(double value) => AddUnits(value, TimeSpan.TicksPerMillisecond);

    public DateTime AddMicroseconds(double value) => AddUnits(value, TimeSpan.TicksPerMicrosecond);

    public DateTime AddYears(int value) => AddMonths(12 * Math.Clamp(value, -10_000, 10_000));

    public DateTime AddMonths(int months)
    {
        int total = Year * 12 + Month - 1 + months;
        Require.InRange(total / 12, 1, 9999, nameof(months));
        var date = new DateTime(total / 12, total % 12 + 1, Math.Min(Day, DaysInMonth(total / 12, total % 12 + 1)));
        return SpecifyKind(date + TimeOfDay, Kind);
    }

    public void Deconstruct(out int year, out int month, out int day)
    {
        year = Year;
        month = Month;
        day = Day;
    }

    public void Deconstruct(out DateOnly date, out TimeOnly time)
    {
        date = DateOnly.FromDateTime(this);
        time = TimeOnly.FromDateTime(this);
    }

    public TimeSpan Subtract(DateTime value) => this - value;

    public DateTime Subtract(TimeSpan value) => this - value;

    public DateTime ToLocalTime() =>
        Kind == DateTimeKind.Local ? this : SpecifyKind(this + LocalOffsetAt(Ticks), DateTimeKind.Local);

    public DateTime ToUniversalTime() => SpecifyKind(this - UtcOffset, DateTimeKind.Utc);

    public static DateTime operator +(DateTime d, TimeSpan t) => d.AddTicks(t.Ticks);

    public static DateTime operator -(DateTime d, TimeSpan t) => d.AddTicks(-t.Ticks);

    public static TimeSpan operator -(DateTime d1, DateTime d2) => new(d1.Ticks - d2.Ticks);

    public static bool operator ==(DateTime d1, DateTime d2) => d1.Ticks == d2.Ticks;

    public static bool operator !=(DateTime d1, DateTime d2) => d1.Ticks != d2.Ticks;

    public static bool operator <(DateTime t1, DateTime t2) => t1.Ticks < t2.Ticks;

    public static bool operator <=(DateTime t1, DateTime t2) => t1.Ticks <= t2.Ticks;

    public static bool operator >(DateTime t1, DateTime t2) => t1.Ticks > t2.Ticks;

    public static bool operator >=(DateTime t1, DateTime t2) => t1.Ticks >= t2.Ticks;

    public static int Compare(DateTime t1, DateTime t2) => t1.Ticks.CompareTo(t2.Ticks);

    public static bool Equals(DateTime t1, DateTime t2) => t1 == t2;

    public int CompareTo(DateTime value) => Compare(this, value);

    public int CompareTo(object value) => value == null ? 1 : CompareTo(Require.Comparand<DateTime>(value));

    public bool Equals(DateTime value) => this == value;

    public override bool Equals(object value) => value is DateTime other && this == other;

    public override int GetHashCode() => Ticks.GetHashCode();

    public TypeCode GetTypeCode() => TypeCode.DateTime;

    public override string ToString() => ToString("G");

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider) =>
        DateTimeFormatter.Format(this, null, format, provider);

    public string ToShortDateString() => ToString("d");

    public string ToLongDateString() => ToString("D");

    public string ToShortTimeString() => ToString("t");

    public string ToLongTimeString() => ToString("T");

    public static DateTime Parse(string s) => Parse(s, null);

    public static DateTime Parse(string s, IFormatProvider provider) => Parse(s, provider, DateTimeStyles.None);

    public static DateTime Parse(string s, IFormatProvider provider, DateTimeStyles styles) =>
        TryParse(s, provider, styles, out DateTime result) ? result : throw DateTimeParser.Failure(s);

    public static bool TryParse(string s, out DateTime result) => TryParse(s, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out DateTime result) =>
        TryParse(s, provider, DateTimeStyles.None, out result);

    public static bool TryParse(string s, IFormatProvider provider, DateTimeStyles styles, out DateTime result) =>
        Nullable.TryGet(DateTimeParser.Parse(s, provider)?.ToDateTime(styles), out result);

    public static DateTime ParseExact(string s, string format, IFormatProvider provider) =>
        ParseExact(s, format, provider, DateTimeStyles.None);

    public static DateTime ParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style) =>
        ParseExact(s, new[] { format }, provider, style);

    public static DateTime ParseExact(string s, string[] formats, IFormatProvider provider, DateTimeStyles style) =>
        TryParseExact(s, formats, provider, style, out DateTime result) ? result : throw DateTimeParser.Failure(s);

    public static bool TryParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
        TryParseExact(s, new[] { format }, provider, style, out result);

    public static bool TryParseExact(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
        Nullable.TryGet(DateTimeParser.ParseExact(s, formats, provider, style)?.ToDateTime(style), out result);

    internal static bool IsValid(int year, int month, int day, int hour, int minute, int second) =>
        year is >= 1 and <= 9999 && month is >= 1 and <= 12 && day >= 1 && day <= DaysInMonth(year, month)
            && (uint)hour < 24
            && (uint)minute < 60
            && (uint)second < 60;

    private static TimeSpan LocalOffsetAt(long universalTicks) =>
        TimeSpan.FromSeconds(Clock.LocalOffset((universalTicks - UnixEpochTicks) / TimeSpan.TicksPerSecond));

    private static int DaysBeforeYear(int year) => 365 * --year + year / 4 - year / 100 + year / 400;

    // The quotient counts as if February had 30 days.
    private static int DaysBeforeMonth(int year, int month) =>
        (367 * month - 362) / 12 - (month <= 2 ? 0 : IsLeapYear(year) ? 1 : 2);

    private DateTime AddUnits(double value, long ticksPerUnit)
    {
        if (!(Math.Abs(value) <= MaxTicks / ticksPerUnit))
            Throw.OutOfRange(nameof(value));

        double whole = Math.Truncate(value);
        return AddTicks((long)whole * ticksPerUnit + (long)((value - whole) * ticksPerUnit));
    }
}
