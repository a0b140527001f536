namespace System;

/// <summary>A length of time, in ticks of 100 nanoseconds.</summary>
public readonly struct TimeSpan
    : IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan>, IFormattable, IParsable<TimeSpan>
{
    public const long NanosecondsPerTick = 100;
    public const long TicksPerMicrosecond = 10;
    public const long TicksPerMillisecond = 1000 * TicksPerMicrosecond;
    public const long TicksPerSecond = 1000 * TicksPerMillisecond;
    public const long TicksPerMinute = 60 * TicksPerSecond;
    public const long TicksPerHour = 60 * TicksPerMinute;
    public const long TicksPerDay = 24 * TicksPerHour;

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
    {
        this = FromDays(days, hours, minutes, seconds, milliseconds);
    }

    public long Ticks { get; }

    public int Days => (int)(Ticks / TicksPerDay);

    public int Hours => (int)(Ticks / TicksPerHour % 24);

    public int Minutes => (int)(Ticks / TicksPerMinute % 60);

    public int Seconds => (int)(Ticks / TicksPerSecond % 60);

    public int Milliseconds => (int)(Ticks / TicksPerMillisecond % 1000);

    public int Microseconds => (int)(Ticks / TicksPerMicrosecond % 1000);

    public double TotalDays => (double)Ticks / TicksPerDay;

    public double TotalHours => (double)Ticks / TicksPerHour;

    public double TotalMinutes => (double)Ticks / TicksPerMinute;

    public double TotalSeconds => (double)Ticks / TicksPerSecond;

    public double TotalMilliseconds => (double)Ticks / TicksPerMillisecond;

    public double TotalMicroseconds => (double)Ticks / TicksPerMicrosecond;

    public double TotalNanoseconds => (double)Ticks * NanosecondsPerTick;

    public static TimeSpan FromDays(double value) => FromRealTicks(value * TicksPerDay);

    public static TimeSpan FromHours(double value) => FromRealTicks(value * TicksPerHour);

    public static TimeSpan FromMinutes(double value) => FromRealTicks(value * TicksPerMinute);

    public static TimeSpan FromSeconds(double value) => FromRealTicks(value * TicksPerSecond);

    public static TimeSpan FromMilliseconds(double value) => FromRealTicks(value * TicksPerMillisecond);

    public static TimeSpan FromMicroseconds(double value) => FromRealTicks(value * TicksPerMicrosecond);

    public static TimeSpan FromTicks(long value) => new(value);

    public static TimeSpan FromDays(int days) => FromDays(days, 0);

    public static TimeSpan FromHours(int hours) => FromDays(0, hours);

    public static TimeSpan FromMinutes(long minutes) => FromDays(0, 0, minutes);

    public static TimeSpan FromSeconds(long seconds) => FromDays(0, 0, 0, seconds);

    public static TimeSpan FromMilliseconds(long milliseconds) => FromDays(0, 0, 0, 0, milliseconds);

    public static TimeSpan FromMicroseconds(long microseconds) => FromDays(0, 0, 0, 0, 0, microseconds);

    public static TimeSpan FromDays(
        int days, int hours = 0, long minutes = 0, long seconds = 0, long milliseconds = 0, long microseconds = 0) =>
        new(
            checked(days * TicksPerDay + hours * TicksPerHour + minutes * TicksPerMinute + seconds * TicksPerSecond
                + (milliseconds * 1000 + microseconds) * TicksPerMicrosecond));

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

    public int CompareTo(object value) => value == null ? 1 : CompareTo(Require.Comparand<TimeSpan>(value));

    public bool Equals(TimeSpan obj) => this == obj;

    public override bool Equals(object value) => value is TimeSpan other && this == other;

    public override int GetHashCode() => Ticks.GetHashCode();

    public override string ToString() => ToString(null);

    public string ToString(string format) => TimeSpanText.Format(this, format);

    public string ToString(string format, IFormatProvider formatProvider) => ToString(format);

    public static TimeSpan Parse(string s) => TimeSpanText.Parse(s) ?? throw DateTimeParser.Failure(s);

    public static TimeSpan Parse(string input, IFormatProvider formatProvider) => Parse(input);

    public static bool TryParse(string s, out TimeSpan result) => Nullable.TryGet(TimeSpanText.Parse(s), out result);

    public static bool TryParse(string input, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParse(input, out result);

    public static TimeSpan ParseExact(string input, string format, IFormatProvider formatProvider) =>
        TimeSpanText.ParseExact(input, format) ?? throw DateTimeParser.Failure(input);

    public static bool TryParseExact(
        string input, string format, IFormatProvider formatProvider, out TimeSpan result) =>
        Nullable.TryGet(TimeSpanText.ParseExact(input, format), out result);

    private static TimeSpan FromRealTicks(double ticks) =>
        double.IsNaN(ticks)
            ? throw new ArgumentException("A length of time cannot be NaN.")
            : new TimeSpan(checked((long)ticks));
}
