using System.Collections.ObjectModel;
using System.IO;
using System.Linq;
using System.Threading;

namespace System;

/// <summary>Finds the zones of the system, and names them.</summary>
public sealed partial class TimeZoneInfo
{
    private const string LocalFile = "/etc/localtime";
    private const string Universal = "Coordinated Universal Time";

    private static TimeZoneInfo s_local;

    public static TimeZoneInfo Utc { get; } =
        new("UTC", TimeSpan.Zero, new Names("(UTC) " + Universal, Universal, Universal), []);

    public static TimeZoneInfo Local =>
        s_local ?? Interlocked.CompareExchange(ref s_local, OpenLocal(), null) ?? s_local;

    public string DisplayName => KnownNames.Display;

    public string StandardName => KnownNames.Standard;

    public string DaylightName => KnownNames.Daylight;

    public bool HasIanaId => this == Utc || (_file != null && !TryConvertWindowsIdToIanaId(Id, out _));

    private Names KnownNames { get => field ??= LookUpNames(); init; }

    private static IEnumerable<string[]> Table => TimeZoneTable.Rows.Split('\n').Select(row => row.Split('|'));

    public static void ClearCachedData() => s_local = null;

    public static TimeZoneInfo FindSystemTimeZoneById(string id) =>
        TryFindSystemTimeZoneById(id, out TimeZoneInfo zone)
            ? zone
            : throw new TimeZoneNotFoundException("The time zone '" + id + "' does not exist.");

    public static bool TryFindSystemTimeZoneById(string id, [NotNullWhen(true)] out TimeZoneInfo? timeZoneInfo)
    {
        Require.NotNull(id, nameof(id));
        ZoneFile file = id.Contains("..") ? null : ZoneFile.Open(ZoneFile.Folder + id);
        if (file == null && TryConvertWindowsIdToIanaId(id, out string ianaId))
            file = ZoneFile.Open(ZoneFile.Folder + ianaId);
        timeZoneInfo = id.Equals(Utc.Id, StringComparison.OrdinalIgnoreCase)
            ? Utc
            : file == null ? null : new TimeZoneInfo(id, file);
        return timeZoneInfo != null;
    }

    public static ReadOnlyCollection<TimeZoneInfo> GetSystemTimeZones() => GetSystemTimeZones(skipSorting: false);

    public static ReadOnlyCollection<TimeZoneInfo> GetSystemTimeZones(bool skipSorting)
    {
        string list = Text.Encoding.UTF8.GetString(ZoneFile.Read(ZoneFile.Folder + "zone.tab") ?? []);
        IEnumerable<TimeZoneInfo> zones = list.Split('\n')
            .Where(line => line is [not '#', ..])
            .Select(line => TryFindSystemTimeZoneById(line.Split('\t')[2], out TimeZoneInfo zone) ? zone : null)
            .OfType<TimeZoneInfo>()
            .Append(Utc);
        return new(
            [
                .. skipSorting
                    ? zones
                    : zones.OrderBy(zone => zone.BaseUtcOffset).ThenBy(
                        zone => zone.DisplayName, StringComparer.Ordinal)]);
    }

    public static bool TryConvertIanaIdToWindowsId(string ianaId, [NotNullWhen(true)] out string? windowsId) =>
        (windowsId = Table.FirstOrDefault(row => row[0] == ianaId)?[1]) != null;

    public static bool TryConvertWindowsIdToIanaId(string windowsId, [NotNullWhen(true)] out string? ianaId) =>
        (ianaId = Table.FirstOrDefault(row => row[1] == windowsId)?[0]) != null;

    private static TimeZoneInfo OpenLocal()
    {
        string setting = Environment.GetEnvironmentVariable("TZ")?.TrimStart(':');
        string path = setting == null ? LocalFile : Path.Combine(ZoneFile.Folder, setting);
        if (ZoneFile.Open(path) is not ZoneFile file)
            return new TimeZoneInfo(Utc.Id, TimeSpan.Zero, Utc.KnownNames, []);

        string target = ZoneFile.LinkTarget(path) ?? "";
        return new TimeZoneInfo(setting ?? (target.Split("zoneinfo/") is [_, string id] ? id : "Local"), file);
    }

    private Names LookUpNames()
    {
        string[] row = Table.FirstOrDefault(row => row[0] == Id || row[1] == Id);
        string standard = row?[2] ?? CurrentPeriod(isDaylight: false).Abbreviation;
        string daylight = row?[^1] ?? CurrentPeriod(isDaylight: true).Abbreviation;
        string place = (row?[0] ?? Id).Split('/')[^1].Replace('_', ' ');
        string offset = (BaseUtcOffset < TimeSpan.Zero ? "-" : "+") + BaseUtcOffset.ToString(@"hh\:mm");
        return new Names($"(UTC{offset}) {standard.Replace(" Standard", "")} ({place})", standard, daylight);
    }

    private sealed record Names(string Display, string Standard, string Daylight);
}
