namespace System;

/// <summary>A time of day with no date.</summary>
public readonly struct TimeOnly : IComparable, IComparable<TimeOnly>, IEquatable<TimeOnly>, IFormattable
{
    public TimeOnly(int hour, int minute) : this(hour, minute, 0)
    {
    }

    public TimeOnly(int hour, int minute, int second) : this(hour, minute, second, 0)
    {
    }

    public TimeOnly(int hour, int minute, int second, int millisecond)
        : this(new DateTime(1, 1, 1, hour, minute, second, millisecond).Ticks)
    {
    }

    public TimeOnly(long ticks)
    {
        if ((ulong)ticks >= TimeSpan.TicksPerDay)
            Throw.OutOfRange(nameof(ticks));

        Ticks = ticks;
    }

    public static TimeOnly MinValue => default;

    public static TimeOnly MaxValue => new(TimeSpan.TicksPerDay - 1);

    public long Ticks { get; }

    public int Hour => ToTimeSpan().Hours;

    public int Minute => ToTimeSpan().Minutes;

    public int Second => ToTimeSpan().Seconds;

    public int Millisecond => ToTimeSpan().Milliseconds;

    public static TimeOnly FromTimeSpan(TimeSpan timeSpan) => new(timeSpan.Ticks);

    public static TimeOnly FromDateTime(DateTime dateTime) => FromTimeSpan(dateTime.TimeOfDay);

    public TimeSpan ToTimeSpan() => new(Ticks);

    public TimeOnly Add(TimeSpan value) =>
        new((Ticks + value.Ticks % TimeSpan.TicksPerDay + TimeSpan.TicksPerDay) % TimeSpan.TicksPerDay);

    public TimeOnly AddHours(double value) => Add(TimeSpan.FromHours(value));

    public TimeOnly AddMinutes(double value) => Add(TimeSpan.FromMinutes(value));

    public bool IsBetween(TimeOnly start, TimeOnly end) => this - start < end - start;

    public static TimeSpan operator -(TimeOnly t1, TimeOnly t2) => t1.Add(-t2.ToTimeSpan()).ToTimeSpan();

    public static bool operator ==(TimeOnly left, TimeOnly right) => left.Ticks == right.Ticks;

    public static bool operator !=(TimeOnly left, TimeOnly right) => left.Ticks != right.Ticks;

    public static bool operator <(TimeOnly left, TimeOnly right) => left.Ticks < right.Ticks;

    public static bool operator <=(TimeOnly left, TimeOnly right) => left.Ticks <= right.Ticks;

    public static bool operator >(TimeOnly left, TimeOnly right) => left.Ticks > right.Ticks;

    public static bool operator >=(TimeOnly left, TimeOnly right) => left.Ticks >= right.Ticks;

    public int CompareTo(TimeOnly value) => Ticks.CompareTo(value.Ticks);

    public int CompareTo(object value) => value == null ? 1 : CompareTo(Require.Comparand<TimeOnly>(value));

    public bool Equals(TimeOnly value) => this == value;

    public override bool Equals(object value) => value is TimeOnly other && this == other;

    public override int GetHashCode() => Ticks.GetHashCode();

    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider) =>
        new DateTime(Ticks).ToString(Pattern(format), provider);

    public string ToShortTimeString() => ToString();

    public string ToLongTimeString() => ToString("T");

    public static TimeOnly Parse(string s) => Parse(s, null);

    public static TimeOnly Parse(string s, IFormatProvider provider) =>
        From(DateTimeParser.Parse(s, provider)) ?? throw DateTimeParser.Failure(s);

    public static bool TryParse(string s, out TimeOnly result) =>
        Nullable.TryGet(From(DateTimeParser.Parse(s, null)), out result);

    public static TimeOnly ParseExact(string s, string format) => ParseExact(s, format, null);

    public static TimeOnly ParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
        From(DateTimeParser.ParseExact(s, new[] { Pattern(format) }, provider, style))
            ?? throw DateTimeParser.Failure(s);

    private static string Pattern(string format) => format switch
    {
        null or "" => "t",
        "o" or "O" => "HH:mm:ss.fffffff",
        "r" or "R" => "HH:mm:ss",
        _ => format,
    };

    private static TimeOnly? From(DateTimeFields fields) =>
        fields?.HasDate == false && fields.Reading is DateTime reading ? FromDateTime(reading) : default(TimeOnly?);
}
