namespace System;

/// <summary>A date and a time of day in the Gregorian calendar, from the year 1 to 9999.</summary>
[StructLayout(LayoutKind.Auto)]
public readonly partial struct DateTime
    : IComparable, IComparable<DateTime>, IEquatable<DateTime>, IPrimitive
{
    private const long MaxTicks = 3_652_059 * TimeSpan.TicksPerDay - 1;
    private const long UnixEpochTicks = 719_162 * TimeSpan.TicksPerDay;
    private const int KindShift = 62;

    // The kind of a local time that is the earlier of two with the same reading.
    private const ulong RepeatedLocal = 3;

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
        if ((uint)kind > (uint)DateTimeKind.Local)
            Throw.Argument("There is no such kind.", nameof(kind));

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
        long seconds = ((days * 24L + hour) * 60 + minute) * 60 + second;
        this = new DateTime((seconds * 1000 + millisecond) * TimeSpan.TicksPerMillisecond, kind);
    }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond)
        : this(year, month, day, hour, minute, second, millisecond, microsecond, DateTimeKind.Unspecified)
    {
    }

    public DateTime(
        int year,
        int month,
        int day,
        int hour,
        int minute,
        int second,
        int millisecond,
        int microsecond,
        DateTimeKind kind) =>
        this = new DateTime(year, month, day, hour, minute, second, millisecond, kind).WithMicrosecond(microsecond);

    public DateTime(DateOnly date, TimeOnly time, DateTimeKind kind) => this = date.ToDateTime(time, kind);

    public DateTime(int year, int month, int day, Calendar calendar) : this(year, month, day, 0, 0, 0, calendar)
    {
    }

    public DateTime(int year, int month, int day, int hour, int minute, int second, Calendar calendar)
        : this(year, month, day, hour, minute, second, 0, calendar)
    {
    }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, Calendar calendar)
        : this(year, month, day, hour, minute, second, millisecond, 0, calendar)
    {
    }

    public DateTime(
        int year,
        int month,
        int day,
        int hour,
        int minute,
        int second,
        int millisecond,
        Calendar calendar,
        DateTimeKind kind)
        : this(year, month, day, hour, minute, second, millisecond, 0, calendar, kind)
    {
    }

    public DateTime(
        int year,
        int month,
        int day,
        int hour,
        int minute,
        int second,
        int millisecond,
        int microsecond,
        Calendar calendar)
        : this(year, month, day, hour, minute, second, millisecond, microsecond, calendar, DateTimeKind.Unspecified)
    {
    }

    public DateTime(
        int year,
        int month,
        int day,
        int hour,
        int minute,
        int second,
        int millisecond,
        int microsecond,
        Calendar calendar,
        DateTimeKind kind)
    {
        Require.NotNull(calendar, nameof(calendar));
        DateTime reading = calendar.ToDateTime(year, month, day, hour, minute, second, millisecond);
        this = SpecifyKind(reading, kind).WithMicrosecond(microsecond);
    }

    private DateTime(ulong data) => _data = data;

    public static DateTime UtcNow => new(UnixEpochTicks + Clock.UnixTicks(), DateTimeKind.Utc);

    public static DateTime Now => UtcNow.ToLocalTime();

    public static DateTime Today => Now.Date;

    public long Ticks => (long)(_data & (1ul << KindShift) - 1);

    public DateTimeKind Kind => (DateTimeKind)Math.Min(_data >> KindShift, (ulong)DateTimeKind.Local);

    public DateTime Date => this - TimeOfDay;

    public TimeSpan TimeOfDay => new(Ticks % TimeSpan.TicksPerDay);

    public int Year => Civil.Year;

    public int Month => Civil.Month;

    public int Day => Civil.Day;

    public int DayOfYear => DayNumber - DaysBeforeYear(Year) + 1;

    public DayOfWeek DayOfWeek => (DayOfWeek)((DayNumber + 1) % 7);

    public int Hour => TimeOfDay.Hours;

    public int Minute => TimeOfDay.Minutes;

    public int Second => TimeOfDay.Seconds;

    public int Millisecond => TimeOfDay.Milliseconds;

    public int Microsecond => TimeOfDay.Microseconds;

    public int Nanosecond => TimeOfDay.Nanoseconds;

    /// <summary>How far this reading is ahead of universal time, taking it as local unless it is universal.</summary>
    internal TimeSpan UtcOffset => Kind == DateTimeKind.Utc ? TimeSpan.Zero : TimeZoneInfo.Local.GetUtcOffset(this);

    internal bool IsEarlierOfTwo => _data >> KindShift == RepeatedLocal;

    private (int Year, int Month, int Day) Civil
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            // Years that start in March have their leap day last, so each step is a division by a mean length.
            const uint DaysFromMarch = 306, DaysIn400Years = 146_097, DaysIn4Years = 1461, DaysIn5Months = 153;
            uint quarterDays = 4 * ((uint)DayNumber + DaysFromMarch) + 3;
            uint inCentury = quarterDays % DaysIn400Years | 3;
            uint fifthDays = 5 * (inCentury % DaysIn4Years / 4) + 2;
            int year = (int)(100 * (quarterDays / DaysIn400Years) + inCentury / DaysIn4Years);
            (int month, int day) = ((int)(fifthDays / DaysIn5Months) + 3, (int)(fifthDays % DaysIn5Months / 5) + 1);
            return month > 12 ? (year + 1, month - 12, day) : (year, month, day);
        }
    }

    private int DayNumber => (int)(Ticks / TimeSpan.TicksPerDay);

    public static bool IsLeapYear(int year)
    {
        Require.InRange(year, 1, 9999, nameof(year));
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    public static int DaysInMonth(int year, int month)
    {
        Require.InRange(month, 1, 12, nameof(month));
        Require.InRange(year, 1, 9999, nameof(year));
        return DaysBeforeMonth(year, month + 1) - DaysBeforeMonth(year, month);
    }

    public static DateTime SpecifyKind(DateTime value, DateTimeKind kind) => new(value.Ticks, kind);

    public DateTime AddTicks(long value)
    {
        if ((ulong)(Ticks + value) > MaxTicks)
            Throw.OutOfRange(nameof(value));

        return new DateTime(_data + (ulong)value);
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
        (int year, int month, int day) = Civil;
        Require.InRange(months, 12 - (year * 12 + month - 1), 120_000 - (year * 12 + month), nameof(months));
        (year, month) = Math.DivRem(year * 12 + month - 1 + months, 12);
        return this + (new DateTime(year, month + 1, Math.Min(day, DaysInMonth(year, month + 1))) - Date);
    }

    public void Deconstruct(out int year, out int month, out int day) => (year, month, day) = Civil;

    public void Deconstruct(out DateOnly date, out TimeOnly time)
    {
        date = DateOnly.FromDateTime(this);
        time = TimeOnly.FromDateTime(this);
    }

    public TimeSpan Subtract(DateTime value) => this - value;

    public DateTime Subtract(TimeSpan value) => this - value;

    public DateTime ToLocalTime() => Kind == DateTimeKind.Local ? this : TimeZoneInfo.Local.ReadingAt(Ticks);

    public bool IsDaylightSavingTime() => Kind != DateTimeKind.Utc && TimeZoneInfo.Local.IsDaylightSavingTime(this);

    public DateTime ToUniversalTime() => Nearest(Ticks - UtcOffset.Ticks, DateTimeKind.Utc);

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

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<DateTime>(value));

    public bool Equals(DateTime value) => this == value;

    public override bool Equals([NotNullWhen(true)] object? value) => value is DateTime other && this == other;

    public override int GetHashCode() => Ticks.GetHashCode();

    public TypeCode GetTypeCode() => TypeCode.DateTime;

    internal static bool IsValid(int year, int month, int day, int hour, int minute, int second) =>
        year is >= 1 and <= 9999 && month is >= 1 and <= 12 && day >= 1 && day <= DaysInMonth(year, month)
            && (uint)hour < 24
            && (uint)minute < 60
            && (uint)second < 60;

    internal static DateTime? FromTicks(long ticks) => (ulong)ticks <= MaxTicks ? new DateTime(ticks) : null;

    internal static DateTime Nearest(long ticks, DateTimeKind kind) => new(Math.Clamp(ticks, 0, MaxTicks), kind);

    internal DateTime AsEarlierOfTwo() => new(_data | RepeatedLocal << KindShift);

    private DateTime WithMicrosecond(int microsecond)
    {
        Require.Index(microsecond, 1000, nameof(microsecond));
        return AddTicks(microsecond * TimeSpan.TicksPerMicrosecond);
    }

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
