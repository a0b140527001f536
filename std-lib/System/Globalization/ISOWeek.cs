namespace System.Globalization;

/// <summary>The week numbers of ISO 8601, in which a week belongs to the year that holds its Thursday.</summary>
public static class ISOWeek
{
    public static int GetYear(DateTime date) => ThursdayOf(date).Year;

    public static int GetWeekOfYear(DateTime date) => (ThursdayOf(date).DayOfYear + 6) / 7;

    public static int GetWeeksInYear(int year) => GetWeekOfYear(new DateTime(year, 12, 28));

    public static int GetYear(DateOnly date) => GetYear(date.ToDateTime(default));

    public static int GetWeekOfYear(DateOnly date) => GetWeekOfYear(date.ToDateTime(default));

    public static DateTime GetYearStart(int year) => ToDateTime(year, 1, DayOfWeek.Monday);

    public static DateTime GetYearEnd(int year) => ToDateTime(year, GetWeeksInYear(year), DayOfWeek.Sunday);

    public static DateOnly ToDateOnly(int year, int week, DayOfWeek dayOfWeek) =>
        DateOnly.FromDateTime(ToDateTime(year, week, dayOfWeek));

    public static DateTime ToDateTime(int year, int week, DayOfWeek dayOfWeek)
    {
        Require.InRange(week, 1, 53, nameof(week));
        return ThursdayOf(new DateTime(year, 1, 4)).AddDays(7 * (week - 1) + FromThursday(dayOfWeek));
    }

    private static DateTime ThursdayOf(DateTime date) => date.AddDays(-FromThursday(date.DayOfWeek));

    private static int FromThursday(DayOfWeek day) => ((int)day + 6) % 7 - 3;
}
