// Cultures, offsets, and the free and exact parsing of dates.
using System;
using System.Globalization;

static class Program
{
    static void Main()
    {
        var moment = new DateTime(2023, 3, 5, 14, 7, 9);
        foreach (string name in new[] { "", "en-us", "en-GB", "sv-SE", "de-DE", "fr-FR", "es-ES", "ja", "ja-JP", "ru-RU" })
        {
            var culture = new CultureInfo(name);
            Show(
                culture.Name,
                string.Format(
                    culture,
                    "{0:N} {0:C} {1:P1} {2:G} {2:D} {2:M} {2:Y} {2:ddd MMM} {2:d/M}",
                    -1234567.891,
                    0.256,
                    moment),
                DateTime.Parse(moment.ToString(culture), culture) == moment,
                DateTime.ParseExact(moment.ToString("F", culture), "F", culture) == moment,
                decimal.Parse((-1234.5m).ToString("C", culture), NumberStyles.Currency, culture));
        }

        foreach (string text in new[]
        {
            "2024-03-05 6:07",
            "03/05/24",
            "Tue, 05 Mar 2024 06:07:08 GMT",
            "Mon, 05 Mar 2024",
            "March 5, 2024 3 PM",
            "Mar 2024",
            "2024-03",
            "2024-03-05T06:07:08.123456789+02:00",
            "2024-03-05T06:07:08Z",
            "5.3.2024",
            "2024-02-30",
            "13/01/2024",
            "2024-03-05 25:00",
            "2024",
            ""
        })
            Show(
                text,
                Try(() => DateTime.Parse(text, null, DateTimeStyles.AdjustToUniversal).ToString("o")),
                Try(() => DateTimeOffset.Parse(text, null, DateTimeStyles.AssumeUniversal)),
                Try(() => DateOnly.Parse(text.Split('T')[0])));

        var offset = new DateTimeOffset(moment, new TimeSpan(-3, -30, 0));
        Show(
            offset.ToString("o"),
            offset.ToString("r"),
            offset.ToOffset(TimeSpan.FromHours(9)),
            offset.ToUnixTimeSeconds(),
            DateTimeOffset.FromUnixTimeMilliseconds(-1).ToUnixTimeSeconds(),
            offset == offset.ToUniversalTime(),
            new TimeOnly(23, 30).AddHours(2),
            new TimeOnly(1, 0) - new TimeOnly(23, 0),
            new DateOnly(2024, 1, 31).AddMonths(1).ToString("o"),
            ISOWeek.GetWeekOfYear(new DateTime(2021, 1, 3)),
            ISOWeek.ToDateTime(2020, 53, DayOfWeek.Sunday));
        foreach (string text in new[] { "5", "1:02", "-1.02:03:04.5", "1:02:03:04", "24:00:00", "1:60", "1.2", "x" })
            Show(
                text,
                TimeSpan.TryParse(text, out TimeSpan span),
                span,
                TimeSpan.TryParseExact(text, @"m\:ss", null, out span),
                span);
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
