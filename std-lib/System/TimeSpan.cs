namespace System;

/// <summary>A length of time, in ticks of 100 nanoseconds.</summary>
public readonly partial struct TimeSpan
    : IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan>
{
    public const long NanosecondsPerTick = 100;
    public const long TicksPerMicrosecond = 10;
    public const long TicksPerMillisecond = 1000 * TicksPerMicrosecond;
    public const long TicksPerSecond = 1000 * TicksPerMillisecond;
    public const long TicksPerMinute = 60 * TicksPerSecond;
    public const long TicksPerHour = 60 * TicksPerMinute;
    public const long TicksPerDay = 24 * TicksPerHour;
    public const int HoursPerDay = 24;
    public const long MicrosecondsPerMillisecond = TicksPerMillisecond / TicksPerMicrosecond;
    public const long MicrosecondsPerSecond = TicksPerSecond / TicksPerMicrosecond;
    public const long MicrosecondsPerMinute = TicksPerMinute / TicksPerMicrosecond;
    public const long MicrosecondsPerHour = TicksPerHour / TicksPerMicrosecond;
    public const long MicrosecondsPerDay = TicksPerDay / TicksPerMicrosecond;
    public const long MillisecondsPerSecond = TicksPerSecond / TicksPerMillisecond;
    public const long MillisecondsPerMinute = TicksPerMinute / TicksPerMillisecond;
    public const long MillisecondsPerHour = TicksPerHour / TicksPerMillisecond;
    public const long MillisecondsPerDay = TicksPerDay / TicksPerMillisecond;
    public const long SecondsPerMinute = TicksPerMinute / TicksPerSecond;
    public const long SecondsPerHour = TicksPerHour / TicksPerSecond;
    public const long SecondsPerDay = TicksPerDay / TicksPerSecond;
    public const long MinutesPerHour = TicksPerHour / TicksPerMinute;
    public const long MinutesPerDay = TicksPerDay / TicksPerMinute;

    public static readonly TimeSpan Zero;
    public static readonly TimeSpan MaxValue = new(long.MaxValue);
    public static readonly TimeSpan MinValue = new(long.MinValue);

    public TimeSpan(long ticks)
    {
        Ticks = ticks;
    }

    public TimeSpan(int hours, int minutes, int seconds) : this(0, hours, minutes, seconds)
    {
    }

    public TimeSpan(int days, int hours, int minutes, int seconds) : this(days, hours, minutes, seconds, 0)
    {
    }

    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds)
        : this(days, hours, minutes, seconds, milliseconds, 0)
    {
    }

    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds, int microseconds) =>
        this = FromDays(days, hours, minutes, seconds, milliseconds, microseconds);

    public long Ticks { get; }

    public int Days => (int)(Ticks / TicksPerDay);

    public int Hours => (int)(Ticks / TicksPerHour % 24);

    public int Minutes => (int)(Ticks / TicksPerMinute % 60);

    public int Seconds => (int)(Ticks / TicksPerSecond % 60);

    public int Milliseconds => (int)(Ticks / TicksPerMillisecond % 1000);

    public int Microseconds => (int)(Ticks / TicksPerMicrosecond % 1000);

    public int Nanoseconds => (int)(Ticks % TicksPerMicrosecond * NanosecondsPerTick);

    public double TotalDays => (double)Ticks / TicksPerDay;

    public double TotalHours => (double)Ticks / TicksPerHour;

    public double TotalMinutes => (double)Ticks / TicksPerMinute;

    public double TotalSeconds => (double)Ticks / TicksPerSecond;

    public double TotalMilliseconds =>
        Math.Clamp(
            (double)Ticks / TicksPerMillisecond,
            long.MinValue / TicksPerMillisecond,
            long.MaxValue / TicksPerMillisecond);

    public double TotalMicroseconds => (double)Ticks / TicksPerMicrosecond;

    public double TotalNanoseconds => (double)Ticks * NanosecondsPerTick;

    public static TimeSpan FromDays(double value) => FromRealTicks(value * TicksPerDay);

    public static TimeSpan FromHours(double value) => FromRealTicks(value * TicksPerHour);

    public static TimeSpan FromMinutes(double value) => FromRealTicks(value * TicksPerMinute);

    public static TimeSpan FromSeconds(double value) => FromRealTicks(value * TicksPerSecond);

    public static TimeSpan FromMilliseconds(double value) => FromRealTicks(value * TicksPerMillisecond);

    public static TimeSpan FromMicroseconds(double value) => FromRealTicks(value * TicksPerMicrosecond);

    public static TimeSpan FromTicks(long value) => new(value);

    public static TimeSpan FromDays(int days) => FromUnits(days, TicksPerDay);

    public static TimeSpan FromHours(int hours) => FromUnits(hours, TicksPerHour);

    public static TimeSpan FromMinutes(long minutes) => FromUnits(minutes, TicksPerMinute);

    public static TimeSpan FromSeconds(long seconds) => FromUnits(seconds, TicksPerSecond);

    public static TimeSpan FromMilliseconds(long milliseconds) => FromUnits(milliseconds, TicksPerMillisecond);

    public static TimeSpan FromMicroseconds(long microseconds) => FromUnits(microseconds, TicksPerMicrosecond);

    public static TimeSpan FromDays(
        int days, int hours = 0, long minutes = 0, long seconds = 0, long milliseconds = 0, long microseconds = 0)
    {
        Int128 total = Math.BigMul(days * 24L + hours, TicksPerHour) + Math.BigMul(minutes, TicksPerMinute)
            + Math.BigMul(seconds, TicksPerSecond) + Math.BigMul(milliseconds, TicksPerMillisecond)
            + Math.BigMul(microseconds, TicksPerMicrosecond);
        return total == (long)total ? new TimeSpan((long)total) : throw TooLong();
    }

    public static TimeSpan FromMilliseconds(long milliseconds, long microseconds) =>
        FromDays(0, 0, 0, 0, milliseconds, microseconds);

    public static TimeSpan FromHours(
        int hours, long minutes = 0, long seconds = 0, long milliseconds = 0, long microseconds = 0) =>
        FromDays(0, hours, minutes, seconds, milliseconds, microseconds);

    public static TimeSpan FromMinutes(long minutes, long seconds = 0, long milliseconds = 0, long microseconds = 0) =>
        FromDays(0, 0, minutes, seconds, milliseconds, microseconds);

    public static TimeSpan FromSeconds(long seconds, long milliseconds = 0, long microseconds = 0) =>
        FromDays(0, 0, 0, seconds, milliseconds, microseconds);

    public TimeSpan Add(TimeSpan ts) => this + ts;

    public TimeSpan Subtract(TimeSpan ts) => this - ts;

    public TimeSpan Multiply(double factor) => this * factor;

    public TimeSpan Divide(double divisor) => this / divisor;

    public double Divide(TimeSpan ts) => this / ts;

    public TimeSpan Negate() => -this;

    public TimeSpan Duration() => new(Math.Abs(Ticks));

    public static TimeSpan operator +(TimeSpan t) => t;

    public static TimeSpan operator -(TimeSpan t) => new(checked(-t.Ticks));

    public static TimeSpan operator +(TimeSpan t1, TimeSpan t2) => new(checked(t1.Ticks + t2.Ticks));

    public static TimeSpan operator -(TimeSpan t1, TimeSpan t2) => new(checked(t1.Ticks - t2.Ticks));

    public static TimeSpan operator *(TimeSpan timeSpan, double factor) =>
        FromRealTicks(Math.Round(timeSpan.Ticks * factor));

    public static TimeSpan operator *(double factor, TimeSpan timeSpan) => timeSpan * factor;

    public static TimeSpan operator /(TimeSpan timeSpan, double divisor) =>
        FromRealTicks(Math.Round(timeSpan.Ticks / divisor));

    public static double operator /(TimeSpan t1, TimeSpan t2) => (double)t1.Ticks / t2.Ticks;

    public static bool operator ==(TimeSpan t1, TimeSpan t2) => t1.Ticks == t2.Ticks;

    public static bool operator !=(TimeSpan t1, TimeSpan t2) => t1.Ticks != t2.Ticks;

    public static bool operator <(TimeSpan t1, TimeSpan t2) => t1.Ticks < t2.Ticks;

    public static bool operator <=(TimeSpan t1, TimeSpan t2) => t1.Ticks <= t2.Ticks;

    public static bool operator >(TimeSpan t1, TimeSpan t2) => t1.Ticks > t2.Ticks;

    public static bool operator >=(TimeSpan t1, TimeSpan t2) => t1.Ticks >= t2.Ticks;

    public static int Compare(TimeSpan t1, TimeSpan t2) => t1.Ticks.CompareTo(t2.Ticks);

    public static bool Equals(TimeSpan t1, TimeSpan t2) => t1 == t2;

    public int CompareTo(TimeSpan value) => Compare(this, value);

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<TimeSpan>(value));

    public bool Equals(TimeSpan obj) => this == obj;

    public override bool Equals([NotNullWhen(true)] object? value) => value is TimeSpan other && this == other;

    public override int GetHashCode() => Ticks.GetHashCode();

    private static TimeSpan FromRealTicks(double ticks) =>
        double.IsNaN(ticks)
            ? throw new ArgumentException("A length of time cannot be NaN.")
            : new TimeSpan(ticks == long.MaxValue ? long.MaxValue : checked((long)ticks));

    private static TimeSpan FromUnits(long count, long ticksPerUnit) =>
        count >= long.MinValue / ticksPerUnit && count <= long.MaxValue / ticksPerUnit
            ? new TimeSpan(count * ticksPerUnit)
            : throw TooLong();

    private static Exception TooLong() => new ArgumentOutOfRangeException(null, "The length of time is too long.");
}
