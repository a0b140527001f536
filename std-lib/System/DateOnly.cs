namespace System;

/// <summary>A date with no time of day.</summary>
public readonly struct DateOnly : IComparable, IComparable<DateOnly>, IEquatable<DateOnly>, IFormattable
{
    public DateOnly(int year, int month, int day)
    {
        this = FromDateTime(new DateTime(year, month, day));
    }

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

    public int CompareTo(object value) => value == null ? 1 : CompareTo(Require.Comparand<DateOnly>(value));

    public bool Equals(DateOnly value) => this == value;

    public override bool Equals(object value) => value is DateOnly other && this == other;

    public override int GetHashCode() => DayNumber.GetHashCode();

    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider) => Midnight.ToString(Pattern(format), provider);

    public string ToShortDateString() => ToString();

    public string ToLongDateString() => ToString("D");

    public static DateOnly Parse(string s) => Parse(s, null);

    public static DateOnly Parse(string s, IFormatProvider provider) =>
        From(DateTimeParser.Parse(s, provider)) ?? throw DateTimeParser.Failure(s);

    public static bool TryParse(string s, out DateOnly result) =>
        Nullable.TryGet(From(DateTimeParser.Parse(s, null)), out result);

    public static DateOnly ParseExact(string s, string format) => ParseExact(s, format, null);

    public static DateOnly ParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
        TryParseExact(s, format, provider, style, out DateOnly result) ? result : throw DateTimeParser.Failure(s);

    public static bool TryParseExact(string s, string format, out DateOnly result) =>
        TryParseExact(s, format, null, DateTimeStyles.None, out result);

    public static bool TryParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style, out DateOnly result) =>
        Nullable.TryGet(From(DateTimeParser.ParseExact(s, new[] { Pattern(format) }, provider, style)), out result);

    private static string Pattern(string format) => format switch
    {
        null or "" => "d",
        "o" or "O" => "yyyy-MM-dd",
        "r" or "R" => "ddd, dd MMM yyyy",
        _ => format,
    };

    private static DateOnly? From(DateTimeFields fields) =>
        fields?.Hour < 0 && fields.Reading is DateTime reading ? FromDateTime(reading) : default(DateOnly?);
}
