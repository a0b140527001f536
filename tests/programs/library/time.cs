// Dates and lengths of time.
using System;

static class Program
{
    static void Main()
    {
        var moment = new DateTime(2024, 2, 29, 13, 5, 9, 120);
        foreach (string format in new[]
        {
            null,
            "d",
            "D",
            "f",
            "o",
            "r",
            "s",
            "u",
            "T",
            "y",
            "yy-M-d h:m:s tt",
            "ddd MMM dd 'at' HH\\h ss.FFFF",
            "%d",
            "Q"
        })
            Show(format, Try(() => moment.ToString(format)));

        Show(
            moment.AddYears(1),
            moment.AddMonths(-14),
            moment.AddDays(306.5),
            moment.DayOfWeek,
            moment.DayOfYear,
            moment.Date,
            moment - new DateTime(2000, 1, 1),
            DateTime.MaxValue,
            Try(() => DateTime.MinValue.AddTicks(-1)),
            Try(() => new DateTime(2023, 2, 29)));
        long sum = 0;
        for (DateTime day = DateTime.MinValue; day.Year < 9999; day = day.AddDays(97))
            sum = sum * 31 + day.Year * 372 + day.Month * 31 + day.Day;

        Show(sum);
        foreach (string text in new[]
        {
            "2024-03-05",
            "3/5/2024 1:02:03 PM",
            "2024-03-05T06:07:08.25",
            "5 March 2024",
            "2024-13-01",
            "soon"
        })
            Show(Try(() => DateTime.Parse(text).ToString("o")));

        foreach (TimeSpan span in new[]
        {
            TimeSpan.Zero,
            TimeSpan.FromMinutes(90.5),
            -new TimeSpan(3, 4, 5, 6, 70),
            TimeSpan.FromSeconds(1) / 3
        })
            Show(
                span,
                span.ToString("g"),
                span.ToString("G"),
                span.ToString(@"hh\:mm\.ff"),
                span.TotalHours,
                span.Duration() * 2,
                TimeSpan.Parse(span.ToString()) == span);
    }

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static object Try(Func<object> function)
    {
        try
        {
            return function() ?? "null";
        }
        catch (Exception e)
        {
            return e.GetType().Name;
        }
    }
}
