namespace System;

/// <summary>A moment, as a clock reading and its offset from universal time.</summary>
[StructLayout(LayoutKind.Auto)]
public readonly partial struct DateTimeOffset
    : IComparable, IComparable<DateTimeOffset>, IEquatable<DateTimeOffset>
{
    public static readonly DateTimeOffset MinValue;
    public static readonly DateTimeOffset MaxValue = new(DateTime.MaxValue, TimeSpan.Zero);
    public static readonly DateTimeOffset UnixEpoch = DateTime.UnixEpoch;

    public DateTimeOffset(DateTime dateTime) : this(dateTime, dateTime.UtcOffset)
    {
    }

    public DateTimeOffset(DateTime dateTime, TimeSpan offset) : this(dateTime.Ticks, offset)
    {
        if (dateTime.Kind != DateTimeKind.Unspecified && offset != dateTime.UtcOffset)
            Throw.Argument("The offset contradicts the kind of the time.", nameof(offset));
    }

    public DateTimeOffset(long ticks, TimeSpan offset)
    {
        if (offset.Ticks % TimeSpan.TicksPerMinute != 0)
            Throw.Argument("An offset is a whole number of minutes.", nameof(offset));
        if (offset.Duration().TotalHours > 14)
            Throw.OutOfRange(nameof(offset));

        if (DateTime.FromTicks(ticks - offset.Ticks) == null)
            Throw.OutOfRange(nameof(offset));
        DateTime = new DateTime(ticks);
        Offset = offset;
    }

    public DateTimeOffset(int year, int month, int day, int hour, int minute, int second, TimeSpan offset)
        : this(year, month, day, hour, minute, second, 0, offset)
    {
    }

    public DateTimeOffset(
        int year, int month, int day, int hour, int minute, int second, int millisecond, TimeSpan offset)
        : this(new DateTime(year, month, day, hour, minute, second, millisecond), offset)
    {
    }

    public DateTimeOffset(
        int year,
        int month,
        int day,
        int hour,
        int minute,
        int second,
        int millisecond,
        int microsecond,
        TimeSpan offset)
        : this(new DateTime(year, month, day, hour, minute, second, millisecond, microsecond), offset)
    {
    }

    public DateTimeOffset(
        int year,
        int month,
        int day,
        int hour,
        int minute,
        int second,
        int millisecond,
        Calendar calendar,
        TimeSpan offset)
        : this(new DateTime(year, month, day, hour, minute, second, millisecond, calendar), offset)
    {
    }

    public DateTimeOffset(
        int year,
        int month,
        int day,
        int hour,
        int minute,
        int second,
        int millisecond,
        int microsecond,
        Calendar calendar,
        TimeSpan offset)
        : this(new DateTime(year, month, day, hour, minute, second, millisecond, microsecond, calendar), offset)
    {
    }

    public DateTimeOffset(DateOnly date, TimeOnly time, TimeSpan offset) : this(date.ToDateTime(time), offset)
    {
    }

    public static DateTimeOffset Now => DateTime.Now;

    public static DateTimeOffset UtcNow => DateTime.UtcNow;

    public DateTime DateTime { get; }

    public TimeSpan Offset { get; }

    public long UtcTicks => Ticks - Offset.Ticks;

    public DateTime UtcDateTime => new(UtcTicks, DateTimeKind.Utc);

    public DateTime LocalDateTime => UtcDateTime.ToLocalTime();

    public int Year => DateTime.Year;

    public int Month => DateTime.Month;

    public int Day => DateTime.Day;

    public int DayOfYear => DateTime.DayOfYear;

    public int Hour => DateTime.Hour;

    public int Minute => DateTime.Minute;

    public int Second => DateTime.Second;

    public int Millisecond => DateTime.Millisecond;

    public int Microsecond => DateTime.Microsecond;

    public int Nanosecond => DateTime.Nanosecond;

    public int TotalOffsetMinutes => (int)Offset.TotalMinutes;

    public long Ticks => DateTime.Ticks;

    public DayOfWeek DayOfWeek => DateTime.DayOfWeek;

    public DateTime Date => DateTime.Date;

    public TimeSpan TimeOfDay => DateTime.TimeOfDay;

    public DateTimeOffset AddYears(int years) => new(DateTime.AddYears(years), Offset);

    public DateTimeOffset AddMonths(int months) => new(DateTime.AddMonths(months), Offset);

    public DateTimeOffset AddDays(double days) => new(DateTime.AddDays(days), Offset);

    public DateTimeOffset AddHours(double hours) => new(DateTime.AddHours(hours), Offset);

    public DateTimeOffset AddMinutes(double minutes) => new(DateTime.AddMinutes(minutes), Offset);

    public DateTimeOffset AddSeconds(double seconds) => new(DateTime.AddSeconds(seconds), Offset);

    public DateTimeOffset AddMilliseconds(double milliseconds) => new(DateTime.AddMilliseconds(milliseconds), Offset);

    public DateTimeOffset AddMicroseconds(double microseconds) => new(DateTime.AddMicroseconds(microseconds), Offset);

    public DateTimeOffset AddTicks(long ticks) => new(DateTime.AddTicks(ticks), Offset);

    public DateTimeOffset Add(TimeSpan timeSpan) => AddTicks(timeSpan.Ticks);

    public TimeSpan Subtract(DateTimeOffset value) => this - value;

    public DateTimeOffset Subtract(TimeSpan value) => this - value;

    public DateTimeOffset ToOffset(TimeSpan offset) => new(UtcTicks + offset.Ticks, offset);

    public DateTimeOffset ToUniversalTime() => UtcDateTime;

    public DateTimeOffset ToLocalTime() => LocalDateTime;

    public static DateTimeOffset FromUnixTimeSeconds(long seconds) => UnixEpoch.AddSeconds(seconds);

    public static DateTimeOffset FromUnixTimeMilliseconds(long milliseconds) => UnixEpoch.AddMilliseconds(milliseconds);

    public long ToUnixTimeSeconds() => UtcTicks / TimeSpan.TicksPerSecond - UnixEpoch.Ticks / TimeSpan.TicksPerSecond;

    public long ToUnixTimeMilliseconds() =>
        UtcTicks / TimeSpan.TicksPerMillisecond - UnixEpoch.Ticks / TimeSpan.TicksPerMillisecond;

    public static DateTimeOffset FromFileTime(long fileTime) => DateTime.FromFileTime(fileTime);

    public long ToFileTime() => UtcDateTime.ToFileTimeUtc();

    public void Deconstruct(out DateOnly date, out TimeOnly time, out TimeSpan offset) =>
        ((date, time), offset) = (DateTime, Offset);

    public static implicit operator DateTimeOffset(DateTime dateTime) => new(dateTime);

    public static DateTimeOffset operator +(DateTimeOffset dateTimeOffset, TimeSpan timeSpan) =>
        dateTimeOffset.Add(timeSpan);

    public static DateTimeOffset operator -(DateTimeOffset dateTimeOffset, TimeSpan timeSpan) =>
        dateTimeOffset.Add(-timeSpan);

    public static TimeSpan operator -(DateTimeOffset left, DateTimeOffset right) => new(left.UtcTicks - right.UtcTicks);

    public static bool operator ==(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks == right.UtcTicks;

    public static bool operator !=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks != right.UtcTicks;

    public static bool operator <(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks < right.UtcTicks;

    public static bool operator <=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks <= right.UtcTicks;

    public static bool operator >(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks > right.UtcTicks;

    public static bool operator >=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks >= right.UtcTicks;

    public int CompareTo(DateTimeOffset other) => UtcTicks.CompareTo(other.UtcTicks);

    int IComparable.CompareTo(object obj) => obj == null ? 1 : CompareTo(Require.Comparand<DateTimeOffset>(obj));

    public bool Equals(DateTimeOffset other) => this == other;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is DateTimeOffset other && this == other;

    public override int GetHashCode() => UtcTicks.GetHashCode();

    public static int Compare(DateTimeOffset first, DateTimeOffset second) => first.CompareTo(second);

    public static bool Equals(DateTimeOffset first, DateTimeOffset second) => first == second;

    public bool EqualsExact(DateTimeOffset other) => this == other && Offset == other.Offset;
}
