using System.IO;
using System.Linq;

namespace System;

/// <summary>A time zone from the database of the system.</summary>
public sealed class TimeZoneInfo : IEquatable<TimeZoneInfo>
{
    private const string Database = "/usr/share/zoneinfo/";
    private const long NoOffset = long.MinValue;

    // The zone's file in TZif form, or null for universal and local time.
    private readonly byte[] _rules;

    private TimeZoneInfo(string id, byte[] rules)
    {
        Id = id;
        _rules = rules;
    }

    public static TimeZoneInfo Utc { get; } = new("UTC", null);

    public static TimeZoneInfo Local { get; } = new(Environment.GetEnvironmentVariable("TZ") ?? "Local", null);

    public string Id { get; }

    public TimeSpan BaseUtcOffset => StandardOffset(DateTime.UtcNow.Year);

    private DateTimeKind Kind =>
        this == Utc ? DateTimeKind.Utc : this == Local ? DateTimeKind.Local : DateTimeKind.Unspecified;

    public static TimeZoneInfo FindSystemTimeZoneById(string id) =>
        TryFindSystemTimeZoneById(id, out TimeZoneInfo zone)
            ? zone
            : throw new TimeZoneNotFoundException("The time zone '" + id + "' does not exist.");

    public static bool TryFindSystemTimeZoneById(string id, out TimeZoneInfo timeZoneInfo)
    {
        Require.NotNull(id, nameof(id));
        byte[] rules = !id.Contains("..") && File.Exists(Database + id)
            ? File.ReadAllBytes(Database + id)
            : Array.Empty<byte>();
        timeZoneInfo = id == "UTC" ? Utc : OffsetAt(rules, 0) != NoOffset ? new TimeZoneInfo(id, rules) : null;
        return timeZoneInfo != null;
    }

    public static DateTime ConvertTime(DateTime dateTime, TimeZoneInfo destinationTimeZone) =>
        ConvertTimeFromUtc(dateTime.ToUniversalTime(), destinationTimeZone);

    public static DateTime ConvertTime(
        DateTime dateTime, TimeZoneInfo sourceTimeZone, TimeZoneInfo destinationTimeZone) =>
        ConvertTimeFromUtc(ConvertTimeToUtc(dateTime, sourceTimeZone), destinationTimeZone);

    public static DateTimeOffset ConvertTime(DateTimeOffset dateTimeOffset, TimeZoneInfo destinationTimeZone) =>
        dateTimeOffset.ToOffset(destinationTimeZone.GetUtcOffset(dateTimeOffset));

    public static DateTime ConvertTimeBySystemTimeZoneId(DateTime dateTime, string destinationTimeZoneId) =>
        ConvertTime(dateTime, FindSystemTimeZoneById(destinationTimeZoneId));

    public static DateTime ConvertTimeFromUtc(DateTime dateTime, TimeZoneInfo destinationTimeZone) =>
        new((dateTime + destinationTimeZone.OffsetAt(dateTime)).Ticks, destinationTimeZone.Kind);

    public static DateTime ConvertTimeToUtc(DateTime dateTime) => dateTime.ToUniversalTime();

    public static DateTime ConvertTimeToUtc(DateTime dateTime, TimeZoneInfo sourceTimeZone) =>
        sourceTimeZone.IsInvalidTime(dateTime)
            ? throw new ArgumentException("The clocks skip that time.", nameof(dateTime))
            : DateTime.SpecifyKind(dateTime - sourceTimeZone.GetUtcOffset(dateTime), DateTimeKind.Utc);

    public TimeSpan GetUtcOffset(DateTimeOffset dateTimeOffset) => OffsetAt(dateTimeOffset.UtcDateTime);

    public TimeSpan GetUtcOffset(DateTime dateTime)
    {
        if (dateTime.Kind != DateTimeKind.Unspecified)
            return OffsetAt(dateTime.ToUniversalTime());

        // A time that the clocks skip or repeat counts as standard time.
        TimeSpan[] offsets = OffsetsThatShow(dateTime);
        return offsets.Length == 1 ? offsets[0] : StandardOffset(dateTime.Year);
    }

    public bool IsDaylightSavingTime(DateTime dateTime) => GetUtcOffset(dateTime) > StandardOffset(dateTime.Year);

    public bool IsDaylightSavingTime(DateTimeOffset dateTimeOffset) => IsDaylightSavingTime(dateTimeOffset.UtcDateTime);

    public bool IsAmbiguousTime(DateTime dateTime) => OffsetsThatShow(dateTime).Length > 1;

    public bool IsInvalidTime(DateTime dateTime) => OffsetsThatShow(dateTime).Length == 0;

    public bool Equals(TimeZoneInfo other) => Id == other?.Id;

    public override bool Equals(object obj) => Equals(obj as TimeZoneInfo);

    public override int GetHashCode() => Id.GetHashCode();

    private TimeSpan[] OffsetsThatShow(DateTime reading) =>
        new[] { -1, 1 }.Select(days => OffsetAt(reading.AddDays(days)))
            .Distinct()
            .Where(offset => OffsetAt(reading - offset) == offset)
            .ToArray();

    private TimeSpan StandardOffset(int year) => new[] { 1, 7 }.Min(month => OffsetAt(new DateTime(year, month, 1)));

    private TimeSpan OffsetAt(DateTime universal)
    {
        long seconds = new DateTimeOffset(universal.Ticks, TimeSpan.Zero).ToUnixTimeSeconds();
        return TimeSpan.FromSeconds(
            this == Utc ? 0 : this == Local ? Clock.LocalOffset(seconds) : OffsetAt(_rules, seconds));
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern long OffsetAt(byte[] rules, long unixSeconds);
}
