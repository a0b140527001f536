namespace System;

/// <summary>A time zone: the offset from universal time that its clocks show at each moment.</summary>
public sealed partial class TimeZoneInfo : IEquatable<TimeZoneInfo?>
{
    // A zone has either a file, or a base offset and rules.
    private readonly ZoneFile _file;
    private readonly TimeSpan _baseOffset;
    private readonly AdjustmentRule[] _rules = [];
    private readonly Dictionary<int, ZonePeriod[]> _periodsByYear = [];
    private ZoneYear _latest;

    private TimeZoneInfo(string id, ZoneFile file)
    {
        Id = id;
        _file = file;
    }

    private TimeZoneInfo(string id, TimeSpan baseOffset, Names names, AdjustmentRule[] rules)
    {
        Id = id;
        _baseOffset = baseOffset;
        _rules = rules;
        KnownNames = names;
    }

    public string Id { get; }

    public TimeSpan BaseUtcOffset => _file == null ? _baseOffset : CurrentPeriod(isDaylight: false).Offset;

    public bool SupportsDaylightSavingTime =>
        Array.Exists(GetAdjustmentRules(), rule => rule.DaylightDelta != TimeSpan.Zero);

    private DateTimeKind Kind =>
        this == Utc ? DateTimeKind.Utc : this == s_local ? DateTimeKind.Local : DateTimeKind.Unspecified;

    public static DateTime ConvertTime(DateTime dateTime, TimeZoneInfo destinationTimeZone) =>
        ConvertTime(dateTime, dateTime.Kind == DateTimeKind.Utc ? Utc : Local, destinationTimeZone);

    public static DateTime ConvertTime(DateTime dateTime, TimeZoneInfo sourceTimeZone, TimeZoneInfo destinationTimeZone)
    {
        Require.NotNull(sourceTimeZone, nameof(sourceTimeZone));
        Require.NotNull(destinationTimeZone, nameof(destinationTimeZone));
        if (dateTime.Kind != DateTimeKind.Unspecified && dateTime.Kind != sourceTimeZone.Kind)
            Throw.Argument("The kind of the time contradicts the zone.", nameof(sourceTimeZone));
        if (sourceTimeZone.IsInvalidTime(dateTime))
            Throw.Argument("The clocks skip that time.", nameof(dateTime));
        return destinationTimeZone.ReadingAt(dateTime.Ticks - sourceTimeZone.GetUtcOffset(dateTime).Ticks);
    }

    public static DateTimeOffset ConvertTime(DateTimeOffset dateTimeOffset, TimeZoneInfo destinationTimeZone)
    {
        Require.NotNull(destinationTimeZone, nameof(destinationTimeZone));
        return dateTimeOffset.ToOffset(destinationTimeZone.GetUtcOffset(dateTimeOffset));
    }

    public static DateTime ConvertTimeBySystemTimeZoneId(DateTime dateTime, string destinationTimeZoneId) =>
        ConvertTime(dateTime, FindSystemTimeZoneById(destinationTimeZoneId));

    public static DateTimeOffset ConvertTimeBySystemTimeZoneId(
        DateTimeOffset dateTimeOffset, string destinationTimeZoneId) =>
        ConvertTime(dateTimeOffset, FindSystemTimeZoneById(destinationTimeZoneId));

    public static DateTime ConvertTimeBySystemTimeZoneId(
        DateTime dateTime, string sourceTimeZoneId, string destinationTimeZoneId) =>
        ConvertTime(
            dateTime,
            dateTime.Kind == DateTimeKind.Local && sourceTimeZoneId == Local.Id
                ? Local
                : FindSystemTimeZoneById(sourceTimeZoneId),
            FindSystemTimeZoneById(destinationTimeZoneId));

    public static DateTime ConvertTimeFromUtc(DateTime dateTime, TimeZoneInfo destinationTimeZone) =>
        ConvertTime(dateTime, Utc, destinationTimeZone);

    public static DateTime ConvertTimeToUtc(DateTime dateTime) => ConvertTime(dateTime, Utc);

    public static DateTime ConvertTimeToUtc(DateTime dateTime, TimeZoneInfo sourceTimeZone) =>
        ConvertTime(dateTime, sourceTimeZone, Utc);

    public TimeSpan GetUtcOffset(DateTime dateTime) => PeriodOf(dateTime).Offset;

    public TimeSpan GetUtcOffset(DateTimeOffset dateTimeOffset) => PeriodAt(dateTimeOffset.UtcTicks).Offset;

    public bool IsDaylightSavingTime(DateTime dateTime) => PeriodOf(dateTime).IsDaylight;

    public bool IsDaylightSavingTime(DateTimeOffset dateTimeOffset) => PeriodAt(dateTimeOffset.UtcTicks).IsDaylight;

    public bool IsInvalidTime(DateTime dateTime) => IsOwnReading(dateTime) && Candidates(dateTime, out _, out _) == 0;

    public bool IsAmbiguousTime(DateTime dateTime) => Candidates(OwnReading(dateTime), out _, out _) > 1;

    public bool IsAmbiguousTime(DateTimeOffset dateTimeOffset) => IsAmbiguousTime(dateTimeOffset.UtcDateTime);

    public TimeSpan[] GetAmbiguousTimeOffsets(DateTime dateTime) =>
        Candidates(OwnReading(dateTime), out ZonePeriod before, out ZonePeriod after) > 1
            ? [after.Offset, before.Offset]
            : throw new ArgumentException("The clocks show that time only once.", nameof(dateTime));

    public TimeSpan[] GetAmbiguousTimeOffsets(DateTimeOffset dateTimeOffset) =>
        GetAmbiguousTimeOffsets(dateTimeOffset.UtcDateTime);

    public bool HasSameRules(TimeZoneInfo other)
    {
        Require.NotNull(other, nameof(other));
        return _file?.HasSameBytes(other._file) == true
            || (BaseUtcOffset == other.BaseUtcOffset && GetAdjustmentRules().SequenceEqual(other.GetAdjustmentRules()));
    }

    public bool Equals([NotNullWhen(true)] TimeZoneInfo? other) =>
        Id.Equals(other?.Id, StringComparison.OrdinalIgnoreCase) && HasSameRules(other);

    public override bool Equals([NotNullWhen(true)] object? obj) => Equals(obj as TimeZoneInfo);

    public override int GetHashCode() => Id.GetHashCode(StringComparison.OrdinalIgnoreCase);

    public override string ToString() => DisplayName;

    /// <summary>What the clocks show at a moment of universal time.</summary>
    internal DateTime ReadingAt(long ticks)
    {
        TimeSpan offset = PeriodAt(ticks).Offset;
        DateTime reading = DateTime.Nearest(ticks + offset.Ticks, Kind);
        bool isEarlier = Kind == DateTimeKind.Local && Candidates(reading, out ZonePeriod before, out _) > 1
            && before.Offset == offset;
        return isEarlier ? reading.AsEarlierOfTwo() : reading;
    }

    private bool IsOwnReading(DateTime time) => time.Kind == DateTimeKind.Unspecified || time.Kind == Kind;

    private DateTime OwnReading(DateTime time) => IsOwnReading(time) ? time : ReadingAt(time.ToUniversalTime().Ticks);

    private ZonePeriod PeriodOf(DateTime time)
    {
        if (!IsOwnReading(time))
            return PeriodAt(time.ToUniversalTime().Ticks);

        // A time that the clocks skip or repeat counts as standard time, unless it is known to be the earlier.
        int count = Candidates(time, out ZonePeriod before, out ZonePeriod after);
        return count == 0 || (count > 1 ? time.IsEarlierOfTwo : Shows(before, time)) ? before : after;
    }

    /// <summary>
    /// Finds the periods on either side of a reading, and counts the moments at which the clocks show it.
    /// </summary>
    private int Candidates(DateTime reading, out ZonePeriod before, out ZonePeriod after)
    {
        (before, after) = (PeriodAt(reading.Ticks - TimeSpan.TicksPerDay), PeriodAt(
            reading.Ticks + TimeSpan.TicksPerDay));
        return before.Offset == after.Offset ? 1 : (Shows(before, reading) ? 1 : 0) + (Shows(after, reading) ? 1 : 0);
    }

    private bool Shows(ZonePeriod period, DateTime reading) =>
        PeriodAt(reading.Ticks - period.Offset.Ticks).Offset == period.Offset;

    private ZonePeriod PeriodAt(long ticks)
    {
        ZonePeriod[] periods =
            (_latest is ZoneYear latest && latest.Holds(ticks) ? latest : _latest = YearOf(ticks)).Periods;
        int index = periods.Length - 1;
        while (index > 0 && periods[index].Start > ticks)
            index--;
        return periods[index];
    }

    private ZonePeriod CurrentPeriod(bool isDaylight)
    {
        ZonePeriod[] periods = PeriodsOf(DateTime.UtcNow.Year);
        return periods[Math.Max(Array.FindLastIndex(periods, period => period.IsDaylight == isDaylight), 0)];
    }

    private ZonePeriod[] PeriodsOf(int year)
    {
        lock (_periodsByYear)
            return _periodsByYear.TryGetValue(year, out ZonePeriod[] known)
                ? known
                : _periodsByYear[year] = _file?.PeriodsOf(year) ?? PeriodsByRules(year);
    }

    private ZoneYear YearOf(long ticks)
    {
        int year = DateTime.Nearest(ticks, DateTimeKind.Utc).Year;
        return new ZoneYear(new DateTime(year, 1, 1).Ticks, PeriodsOf(year));
    }

    /// <summary>
    /// The periods of the year that was last asked about, which the next question is likely to be about too.
    /// </summary>
    private sealed class ZoneYear(long start, ZonePeriod[] periods)
    {
        public ZonePeriod[] Periods => periods;

        public bool Holds(long ticks) => (ulong)(ticks - start) < 365 * TimeSpan.TicksPerDay;
    }
}
