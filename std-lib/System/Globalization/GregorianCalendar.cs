namespace System.Globalization;

/// <summary>The calendar of <see cref="DateTime"/>.</summary>
public class GregorianCalendar : Calendar
{
    public const int ADEra = 1;

    public override int[] Eras => [ADEra];

    public override CalendarAlgorithmType AlgorithmType => CalendarAlgorithmType.SolarCalendar;

    public override DateTime AddYears(DateTime time, int years) => Reading(time).AddYears(years);

    public override DateTime AddMonths(DateTime time, int months) => Reading(time).AddMonths(months);

    public override int GetEra(DateTime time) => ADEra;

    public override int GetYear(DateTime time) => time.Year;

    public override int GetMonth(DateTime time) => time.Month;

    public override int GetDayOfMonth(DateTime time) => time.Day;

    public override int GetDayOfYear(DateTime time) => time.DayOfYear;

    public override DayOfWeek GetDayOfWeek(DateTime time) => time.DayOfWeek;

    public override int GetDaysInMonth(int year, int month, int era) =>
        DateTime.DaysInMonth(Date(year, 1, 1, era).Year, month);

    public override int GetDaysInYear(int year, int era) => Date(year, 12, 31, era).DayOfYear;

    public override int GetMonthsInYear(int year, int era) => Date(year, 12, 31, era).Month;

    public override bool IsLeapYear(int year, int era) => GetDaysInYear(year, era) == 366;

    public override bool IsLeapMonth(int year, int month, int era) => Date(year, month, 1, era).Month > 12;

    public override bool IsLeapDay(int year, int month, int day, int era) =>
        Date(year, month, day, era) is { Month: 2, Day: 29 };

    public override DateTime ToDateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int era) =>
        Date(year, month, day, era) + new TimeOnly(hour, minute, second, millisecond).ToTimeSpan();

    private static DateTime Date(int year, int month, int day, int era)
    {
        Require.InRange(era, CurrentEra, ADEra, nameof(era));
        return new DateTime(year, month, day);
    }
}
