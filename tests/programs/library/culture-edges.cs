using System;
using System.Globalization;

var invariant = CultureInfo.InvariantCulture;
var calendar = new GregorianCalendar();
var universal = new DateTime(2020, 1, 2, 0, 0, 0, DateTimeKind.Utc);
Show(calendar.AddDays(universal, 1).Kind, calendar.AddMonths(universal, 1).Kind, calendar.AddHours(universal, 1).Kind);

foreach (string unfinished in new[] { "'x", "d\\", "d%", "d%%" })
{
    Show(
        unfinished,
        DateTime.TryParseExact("1", unfinished, invariant, DateTimeStyles.None, out _),
        TimeSpan.TryParseExact("1", unfinished, invariant, out _),
        Try(() => universal.ToString(unfinished)),
        Try(() => TimeSpan.Zero.ToString(unfinished)));
}

Show(DateTime.ParseExact("2020-01-02 03:04 GMT", "yyyy-MM-dd HH:mm GMT", invariant).ToUniversalTime().ToString("o"));
Show(DateTime.Parse("#1/2/2020#", invariant).ToString("o"));
Show(new CultureInfo("zh-CN").Parent, new CultureInfo("zh-TW").Parent, new CultureInfo("zh-CN").Parent.Parent);
Show(Try(() => new StringInfo("ab").SubstringByTextElements(2)), Try(() => new StringInfo { String = null }));

foreach (string start in new[] { "", "a", "ab", "abc", "abcdefghijklm", "abcdefghijklmn", "b" })
{
    const string Whole = "abcdefghijklmnop";
    Show(
        string.CompareOrdinal(start, Whole),
        string.Compare(Whole, start, StringComparison.Ordinal),
        StringComparer.Ordinal.Compare(start, Whole),
        string.CompareOrdinal(start + "\0", start));
}

static void Show(params object[] values) => Console.WriteLine(string.Join(" ", values));

static object Try(Func<object> compute)
{
    try
    {
        return compute();
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}
