// Formats, parses and moves seeded random dates and times.
using System;
using System.Globalization;
using System.Linq;
using static Cases;

var cultures =
    new[] { "", "", "en-US", "en-GB", "de-DE", "fr-FR", "ru-RU", "fi-FI" }.Select(CultureInfo.GetCultureInfo).ToArray();
long Ticks(long limit) =>
    Cases.Random.NextInt64(limit) is var ticks ? ticks - ticks % Pick(1, 10_000, 10_000_000, 36_000_000_000) : 0;
DateTime Date() =>
    new(
        Pick(0, 599_000_000_000_000_000) + Ticks(Pick(40_000_000_000_000_000, 2_000_000_000_000_000_000))
            + 864_000_000_000);
DateTimeOffset Moment() => new(Date(), TimeSpan.FromMinutes(Pick(0, 60, -330, 765)));
TimeSpan Length() => new(Ticks(Pick(10_000_000, 864_000_000_000, 900_000_000_000_000)) * Pick(1, 1, -1));
string Custom() =>
    Join(
        5,
        "yyyy",
        "yy",
        "y",
        "MM",
        "M",
        "MMM",
        "MMMM",
        "dd",
        "d",
        "ddd",
        "dddd",
        "HH",
        "H",
        "hh",
        "mm",
        "ss",
        "fff",
        ".FFF",
        "tt",
        "/",
        ":",
        " ",
        "-",
        " ",
        "'at'",
        "\\h",
        "%d");
string Format() => Pick(Pick([.. "dDfFgGmorstTuy"]).ToString(), Custom(), Custom());
string Show(params Func<object>[] results) => string.Join(" | ", results.Select(Try));

Group("formats", 500, () =>
{
    var value = Pick<IFormattable>(
        Date(),
        DateTime.SpecifyKind(Date(), DateTimeKind.Utc),
        Moment(),
        DateOnly.FromDateTime(Date()),
        TimeOnly.FromDateTime(Date()));
    var (format, culture) = (Format()
        + (value is DateTimeOffset ? Pick("", "", " zzz", " K", " z") : ""), Pick(cultures));
    return $"{value.GetType().Name} {value:o} [{format}] {culture} " + Try(() => value.ToString(format, culture));
});
Group("round trips", 300, () =>
{
    var (format, culture) = (Pick(
        "d",
        "D",
        "f",
        "F",
        "g",
        "G",
        "o",
        "r",
        "s",
        "u",
        "y",
        "yyyy-MM-dd HH:mm",
        "d MMM yyyy h:mm tt",
        "MMMM d, yyyy",
        "yyyy/M/d H:m:s.FF"), Pick(cultures));
    string text = Date().ToString(format, culture);
    const DateTimeStyles Styles = DateTimeStyles.AdjustToUniversal;
    return $"[{text}] [{format}] {culture} "
        + Show(
            () => DateTime.Parse(text, culture, Styles).ToString("o"),
            () => DateTime.ParseExact(text, format, culture, Styles).ToString("o"));
});
Group("free text", 400, () =>
{
    string N() => Pick("1", "02", "12", "13", "29", "31");
    string separator = Pick("/", "-", ".", " ");
    string date = Pick(
        $"{N()}{separator}{N()}{separator}{Pick("2024", "99", "05")}",
        $"1987{separator}{N()}{separator}{N()}",
        $"{Pick("Feb", "march", "Sept")} {N()}{Pick(",", "")} 2001",
        $"{N()}{separator}{Pick("JAN", "December")}{separator}{Pick("2020", "21")}",
        "Monday, 1 January 2024",
        "20240101", "2024-02-29T13:05:09");
    string time = Pick(
        "",
        Pick(" ", ", ") + N() + Pick(":05", ":5:59", ":30:00.125", ":60", " PM", ":15 am")
            + Pick("", "", "Z", " GMT", "+02:00", " -0530", "-8"));
    var culture = Pick(cultures[..6]);
    return $"[{date}{time}] {culture} "
        + Try(() => DateTimeOffset.Parse(date + time, culture, DateTimeStyles.AssumeUniversal).ToString("o"));
});
Group("exact text", 300, () =>
{
    string format = Pick(
        "yyyy-MM-dd",
        "yyyyMMddHHmmss",
        "d/M/yy h:mm tt",
        "ddd dd MMM yyyy",
        "yyyy-MM-ddTHH:mm:ss.FFFzzz",
        "dd.MM.yyyy HH:mmK",
        "MMMM yyyy");
    string text = Moment().ToString(format, cultures[0]);
    int at = Cases.Random.Next(text.Length);
    text = Pick(
        text, text.Remove(at, 1), text.Insert(at, Pick(" ", "1", "x")), text.ToLowerInvariant(), " " + text + " ");
    var styles = Pick(DateTimeStyles.None, DateTimeStyles.AllowWhiteSpaces) | DateTimeStyles.AssumeUniversal;
    return $"[{text}] [{format}] {styles} "
        + Try(() => DateTimeOffset.ParseExact(text, format, cultures[0], styles).ToString("o"));
});
Group("lengths", 300, () =>
{
    var (length, format, culture) = (Length(), Pick(
        "c",
        "g",
        "G",
        Join(4, "d", "dd", "hh", "%h", "mm", "ss", "fff", "FF", @"\:", @"\.", "'x'", ":")), Pick(cultures));
    return Show(
        () => length.Ticks,
        () => format,
        () => length.ToString(format, culture),
        () => TimeSpan.Parse(length.ToString(Pick("c", "g", "G"), culture), culture));
});
Group("lengths from text", 300, () =>
{
    string text = Pick("", "", "-", " ") + Join(4, "1:", "02:", "23:", "59:", "24:", "3.", "61:")
        + Pick("5", "07", "60", "1.5", "00.1234567");
    return $"[{text}] "
        + Show(
            () => TimeSpan.Parse(text, cultures[0]),
            () => TimeSpan.ParseExact(text, Pick("g", @"h\:mm", @"m\:s\.FF"), cultures[0]));
});
Group("calendar", 300, () =>
{
    var (date, n) = (Date(), Cases.Random.Next(-500, 500));
    return Show(
        () => date.ToString("o"),
        () => n,
        () => (date.Year, date.Month, date.Day, date.DayOfYear, date.DayOfWeek),
        () => date.AddMonths(n).Ticks,
        () => date.AddYears(n).Ticks,
        () => date.AddDays(n / 7.0).Ticks,
        () => ISOWeek.GetWeekOfYear(date),
        () => date.ToOADate(),
        () => DateTime.FromOADate(date.ToOADate()).Ticks,
        () => date.ToFileTimeUtc(),
        () => new GregorianCalendar().GetWeekOfYear(
            new DateTime(date.Year, 1, 1).AddDays(n % 9), (CalendarWeekRule)(n & 3), (DayOfWeek)(n >> 2 & 3)));
});

// Prints a digest of each group. Given a number, it runs that many times the cases and prints every result.
static class Cases
{
    public static readonly Random Random = new(7);

    public static T Pick<T>(params T[] choices) => choices[Random.Next(choices.Length)];

    public static string Join(int most, params string[] pieces) =>
        string.Concat(Enumerable.Range(0, Random.Next(1, most + 1)).Select(_ => Pick(pieces)));

    public static string Try(Func<object> compute)
    {
        try { return Convert.ToString(compute(), CultureInfo.InvariantCulture); }
        catch (Exception error) { return error.GetType().Name; }
    }

    public static void Group(string name, int count, Func<string> next)
    {
        string[] arguments = Environment.GetCommandLineArgs();
        uint digest = 0;
        for (int i = 0; i < count * (arguments.Length > 1 ? int.Parse(arguments[1]) : 1); i++)
        {
            string result = next();
            digest = result.Aggregate(digest, (sum, c) => (sum ^ c) * 16777619);
            if (arguments.Length > 1)
                Console.WriteLine(name + ": " + result.ReplaceLineEndings("\\n"));
        }
        Console.WriteLine($"{name}: {digest:x8}");
    }
}
