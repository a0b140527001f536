namespace System;

/// <summary>A time of day with no date.</summary>
public readonly partial struct TimeOnly : IComparable, IComparable<TimeOnly>, IEquatable<TimeOnly>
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

    public TimeOnly(int hour, int minute, int second, int millisecond, int microsecond)
        : this(new DateTime(1, 1, 1, hour, minute, second, millisecond, microsecond).Ticks)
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

    public int Microsecond => ToTimeSpan().Microseconds;

    public int Nanosecond => ToTimeSpan().Nanoseconds;

    public static TimeOnly FromTimeSpan(TimeSpan timeSpan) => new(timeSpan.Ticks);

    public static TimeOnly FromDateTime(DateTime dateTime) => FromTimeSpan(dateTime.TimeOfDay);

    public TimeSpan ToTimeSpan() => new(Ticks);

    public TimeOnly Add(TimeSpan value) =>
        new((Ticks + value.Ticks % TimeSpan.TicksPerDay + TimeSpan.TicksPerDay) % TimeSpan.TicksPerDay);

    public TimeOnly AddHours(double value) => Add(TimeSpan.FromHours(value));

    public TimeOnly AddMinutes(double value) => Add(TimeSpan.FromMinutes(value));

    public TimeOnly Add(TimeSpan value, out int wrappedDays)
    {
        TimeOnly sum = Add(value);
        wrappedDays = value.Days + (value.Ticks > 0 && sum < this ? 1 : value.Ticks < 0 && sum > this ? -1 : 0);
        return sum;
    }

    public TimeOnly AddHours(double value, out int wrappedDays) => Add(TimeSpan.FromHours(value), out wrappedDays);

    public TimeOnly AddMinutes(double value, out int wrappedDays) => Add(TimeSpan.FromMinutes(value), out wrappedDays);

    public void Deconstruct(out int hour, out int minute) => (hour, minute) = (Hour, Minute);

    public void Deconstruct(out int hour, out int minute, out int second) =>
        (hour, minute, second) = (Hour, Minute, Second);

    public void Deconstruct(out int hour, out int minute, out int second, out int millisecond) =>
        (hour, minute, second, millisecond) = (Hour, Minute, Second, Millisecond);

    public void Deconstruct(out int hour, out int minute, out int second, out int millisecond, out int microsecond) =>
        (hour, minute, second, millisecond, microsecond) = (Hour, Minute, Second, Millisecond, Microsecond);

    public bool IsBetween(TimeOnly start, TimeOnly end) => this - start < end - start;

    public static TimeSpan operator -(TimeOnly t1, TimeOnly t2) => t1.Add(-t2.ToTimeSpan()).ToTimeSpan();

    public static bool operator ==(TimeOnly left, TimeOnly right) => left.Ticks == right.Ticks;

    public static bool operator !=(TimeOnly left, TimeOnly right) => left.Ticks != right.Ticks;

    public static bool operator <(TimeOnly left, TimeOnly right) => left.Ticks < right.Ticks;

    public static bool operator <=(TimeOnly left, TimeOnly right) => left.Ticks <= right.Ticks;

    public static bool operator >(TimeOnly left, TimeOnly right) => left.Ticks > right.Ticks;

    public static bool operator >=(TimeOnly left, TimeOnly right) => left.Ticks >= right.Ticks;

    public int CompareTo(TimeOnly value) => Ticks.CompareTo(value.Ticks);

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<TimeOnly>(value));

    public bool Equals(TimeOnly value) => this == value;

    public override bool Equals([NotNullWhen(true)] object? value) => value is TimeOnly other && this == other;

    public override int GetHashCode() => Ticks.GetHashCode();
}
