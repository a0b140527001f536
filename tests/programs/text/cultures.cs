// The current culture belongs to a flow of work, and time zones come from the system's database.
using System;
using System.Globalization;
using System.Threading;
using System.Threading.Tasks;

var elsewhere = new TaskCompletionSource();
Task<string> startedBefore = Task.Run(async () => { await elsewhere.Task; return $"{-1.5}"; });
CultureInfo.CurrentCulture = new CultureInfo("sv-SE");
elsewhere.SetResult();
Console.WriteLine(
    $"{-1.5} {-2} {await startedBefore} {await Task.Run(() => 1234.5.ToString("C"))} {string.Compare("ä", "z")}");
await Change();
Console.WriteLine(CultureInfo.CurrentCulture + " " + int.Parse("-3"));
static async Task Change()
{
    CultureInfo.CurrentCulture = CultureInfo.GetCultureInfo("tr-TR");
    await Task.Yield();
    Console.WriteLine("title".ToUpper());
}

CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
foreach (string name in new[] { "nl-NL", "fr-CA", "pt", "pl-PL", "ja-JP" })
{
    var culture = new CultureInfo(name);
    Console.WriteLine(
        string.Format(
            culture,
            "{0} {1} {2} {3} {4:C} {4:N1} {5:P0} {6:D}",
            culture.LCID,
            culture.EnglishName,
            culture.ThreeLetterISOLanguageName,
            CultureInfo.CreateSpecificCulture(name),
            -1234567.891,
            0.5,
            new DateTime(2024, 3, 5)));
}
try { CultureInfo.InvariantCulture.NumberFormat.NumberDecimalSeparator = ","; }
catch (InvalidOperationException) { Console.WriteLine("read-only " + new RegionInfo("CH").ISOCurrencySymbol); }

var start = TimeZoneInfo.TransitionTime.CreateFloatingDateRule(new DateTime(1, 1, 1, 2, 0, 0), 3, 2, DayOfWeek.Sunday);
var end = TimeZoneInfo.TransitionTime.CreateFloatingDateRule(new DateTime(1, 1, 1, 2, 0, 0), 11, 1, DayOfWeek.Sunday);
var rule = TimeZoneInfo.AdjustmentRule.CreateAdjustmentRule(
    new DateTime(2007, 1, 1), new DateTime(2099, 12, 31), TimeSpan.FromHours(1), start, end);
foreach (var zone in new[] { TimeZoneInfo.CreateCustomTimeZone(
    "Own",
    TimeSpan.FromHours(-5),
    "Own",
    "Winter",
    "Summer",
    [rule]), TimeZoneInfo.FindSystemTimeZoneById("Eastern Standard Time"), TimeZoneInfo.FindSystemTimeZoneById(
        "Australia/Sydney") })
{
    Console.WriteLine(
        $"{zone.DisplayName} {zone.StandardName} {zone.DaylightName} "
        + $"{zone.BaseUtcOffset} {zone.SupportsDaylightSavingTime}");
    foreach (var time in new DateTime[] { new(2024, 3, 10, 2, 30, 0), new(2024, 11, 3, 1, 30, 0), new(
        2024, 4, 7, 2, 30, 0), new(2090, 7, 1) })
        Console.WriteLine(
            $"{zone.GetUtcOffset(time)} {zone.IsInvalidTime(time)} {zone.IsAmbiguousTime(time)} "
            + $"{zone.IsDaylightSavingTime(time)} {TimeZoneInfo.ConvertTimeFromUtc(time, zone):s}");
}
