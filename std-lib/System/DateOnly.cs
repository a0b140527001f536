namespace System;

/// <summary>A date with no time of day.</summary>
public readonly partial struct DateOnly : IComparable, IComparable<DateOnly>, IEquatable<DateOnly>
{
    public DateOnly(int year, int month, int day)
    {
        this = FromDateTime(new DateTime(year, month, day));
    }

    public DateOnly(int year, int month, int day, Calendar calendar) =>
        this = FromDateTime(new DateTime(year, month, day, calendar));

    private DateOnly(int dayNumber)
    {
        DayNumber = dayNumber;
    }

    public static DateOnly MinValue => default;

    public static DateOnly MaxValue => new(9999, 12, 31);

    public int DayNumber { get; }

    public int Year => Midnight.Year;

    public int Month => Midnight.Month;

    public int Day => Midnight.Day;

    public int DayOfYear => Midnight.DayOfYear;

    public DayOfWeek DayOfWeek => Midnight.DayOfWeek;

    private DateTime Midnight => new(DayNumber * TimeSpan.TicksPerDay);

    public static DateOnly FromDateTime(DateTime dateTime) => new((int)(dateTime.Ticks / TimeSpan.TicksPerDay));

    public static DateOnly FromDayNumber(int dayNumber) => MinValue.AddDays(dayNumber);

    public DateTime ToDateTime(TimeOnly time) => Midnight.AddTicks(time.Ticks);

    public DateTime ToDateTime(TimeOnly time, DateTimeKind kind) => DateTime.SpecifyKind(ToDateTime(time), kind);

    public DateOnly AddDays(int value) => FromDateTime(Midnight.AddDays(value));

    public DateOnly AddMonths(int value) => FromDateTime(Midnight.AddMonths(value));

    public DateOnly AddYears(int value) => FromDateTime(Midnight.AddYears(value));

    public void Deconstruct(out int year, out int month, out int day) =>
        Midnight.Deconstruct(out year, out month, out day);

    public static bool operator ==(DateOnly left, DateOnly right) => left.DayNumber == right.DayNumber;

    public static bool operator !=(DateOnly left, DateOnly right) => left.DayNumber != right.DayNumber;

    public static bool operator <(DateOnly left, DateOnly right) => left.DayNumber < right.DayNumber;

    public static bool operator <=(DateOnly left, DateOnly right) => left.DayNumber <= right.DayNumber;

    public static bool operator >(DateOnly left, DateOnly right) => left.DayNumber > right.DayNumber;

    public static bool operator >=(DateOnly left, DateOnly right) => left.DayNumber >= right.DayNumber;

    public int CompareTo(DateOnly value) => DayNumber.CompareTo(value.DayNumber);

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<DateOnly>(value));

    public bool Equals(DateOnly value) => this == value;

    public override bool Equals([NotNullWhen(true)] object? value) => value is DateOnly other && this == other;

    public override int GetHashCode() => DayNumber.GetHashCode();
}
