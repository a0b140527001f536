namespace System;

/// <summary>Zones that are described by rules for daylight saving time.</summary>
public sealed partial class TimeZoneInfo
{
    // The years for which the changes in a file are listed as rules.
    private const int FirstListedYear = 1900;
    private const int LastListedYear = 2037;

    public static TimeZoneInfo CreateCustomTimeZone(
        string id, TimeSpan baseUtcOffset, string? displayName, string? standardDisplayName) =>
        CreateCustomTimeZone(id, baseUtcOffset, displayName, standardDisplayName, standardDisplayName, null);

    public static TimeZoneInfo CreateCustomTimeZone(
        string id,
        TimeSpan baseUtcOffset,
        string? displayName,
        string? standardDisplayName,
        string? daylightDisplayName,
        AdjustmentRule[]? adjustmentRules) =>
        CreateCustomTimeZone(
            id, baseUtcOffset, displayName, standardDisplayName, daylightDisplayName, adjustmentRules, false);

    public static TimeZoneInfo CreateCustomTimeZone(
        string id,
        TimeSpan baseUtcOffset,
        string? displayName,
        string? standardDisplayName,
        string? daylightDisplayName,
        AdjustmentRule[]? adjustmentRules,
        bool disableDaylightSavingTime)
    {
        ArgumentException.ThrowIfNullOrEmpty(id);
        var names = new Names(displayName ?? "", standardDisplayName ?? "", daylightDisplayName ?? "");
        TimeSpan checkedOffset = new DateTimeOffset(DateTime.UnixEpoch.Ticks, baseUtcOffset).Offset;
        return new TimeZoneInfo(id, checkedOffset, names, disableDaylightSavingTime ? [] : [.. adjustmentRules ?? []]);
    }

    public AdjustmentRule[] GetAdjustmentRules()
    {
        var rules = new List<AdjustmentRule>(_rules);
        for (int year = FirstListedYear; _file != null && year <= LastListedYear; year++)
        {
            ZonePeriod[] periods = PeriodsOf(year);
            for (int i = 0; i < periods.Length; i++)
            {
                if (!periods[i].IsDaylight)
                    continue;

                var start = new DateTime(periods[i].Start + (i > 0 ? periods[i - 1].Offset.Ticks : 0));
                DateTime end = i + 1 < periods.Length
                    ? new DateTime(periods[i + 1].Start) + periods[i].Offset
                    : new DateTime(year, 12, 31);
                end = end < start ? start : end;
                rules.Add(
                    AdjustmentRule.CreateAdjustmentRule(
                        start.Date,
                        end.Date,
                        periods[i].Offset - BaseUtcOffset,
                        TransitionTime.At(start),
                        TransitionTime.At(end)));
            }
        }

        return [.. rules];
    }

    private ZonePeriod[] PeriodsByRules(int year)
    {
        if (Array.Find(_rules, rule => rule.DateStart.Year <= year
            && year <= rule.DateEnd.Year) is not AdjustmentRule rule)
            return [new ZonePeriod(0, _baseOffset, false)];

        TimeSpan standard = _baseOffset + rule.BaseUtcOffsetDelta;
        TimeSpan daylight = standard + rule.DaylightDelta;
        var start = new ZonePeriod(
            ZonePeriod.UnixSeconds(rule.DaylightTransitionStart.In(year).Ticks - standard.Ticks), daylight, true);
        var end = new ZonePeriod(
            ZonePeriod.UnixSeconds(rule.DaylightTransitionEnd.In(year).Ticks - daylight.Ticks), standard, false);

        // The first period of a year reaches back to its start, whatever its own.
        return start.Start < end.Start ? [end, start, end] : [start, end, start];
    }

    /// <summary>When daylight saving time starts and ends in some years, and how far it moves the clocks.</summary>
    public sealed class AdjustmentRule : IEquatable<AdjustmentRule?>
    {
        private AdjustmentRule()
        {
        }

        public DateTime DateStart { get; private init; }

        public DateTime DateEnd { get; private init; }

        public TimeSpan DaylightDelta { get; private init; }

        public TimeSpan BaseUtcOffsetDelta { get; private init; }

        public TransitionTime DaylightTransitionStart { get; private init; }

        public TransitionTime DaylightTransitionEnd { get; private init; }

        public static AdjustmentRule CreateAdjustmentRule(
            DateTime dateStart,
            DateTime dateEnd,
            TimeSpan daylightDelta,
            TransitionTime daylightTransitionStart,
            TransitionTime daylightTransitionEnd) =>
            CreateAdjustmentRule(
                dateStart, dateEnd, daylightDelta, daylightTransitionStart, daylightTransitionEnd, TimeSpan.Zero);

        public static AdjustmentRule CreateAdjustmentRule(
            DateTime dateStart,
            DateTime dateEnd,
            TimeSpan daylightDelta,
            TransitionTime daylightTransitionStart,
            TransitionTime daylightTransitionEnd,
            TimeSpan baseUtcOffsetDelta) =>
            new()
        {
            DateStart = dateStart <= dateEnd
                ? dateStart
                : throw new ArgumentException("The rule ends before it starts."),
            DateEnd = dateEnd,
            DaylightDelta = daylightDelta,
            BaseUtcOffsetDelta = baseUtcOffsetDelta,
            DaylightTransitionStart = daylightTransitionStart,
            DaylightTransitionEnd = daylightTransitionEnd,
        };

        public bool Equals([NotNullWhen(true)] AdjustmentRule? other) =>
            other != null && Identity.Equals(other.Identity);

        public override bool Equals([NotNullWhen(true)] object? obj) => Equals(obj as AdjustmentRule);

        public override int GetHashCode() => DateStart.GetHashCode();

        private object Identity =>
            (DateStart, DateEnd, DaylightDelta, BaseUtcOffsetDelta, DaylightTransitionStart, DaylightTransitionEnd);
    }

    /// <summary>The moment in each year at which the clocks change: on a date, or on some weekday of a month.</summary>
    public readonly struct TransitionTime : IEquatable<TransitionTime>
    {
        private TransitionTime(DateTime timeOfDay, int month, int week, int day, DayOfWeek dayOfWeek, bool isFixed)
        {
            Require.InRange(month, 1, 12, nameof(month));
            Require.InRange(week, 1, 5, nameof(week));
            Require.InRange(day, 1, 31, nameof(day));
            (TimeOfDay, Month, Week, Day) = (timeOfDay, month, week, day);
            (DayOfWeek, IsFixedDateRule) = (dayOfWeek, isFixed);
        }

        public DateTime TimeOfDay { get; }

        public int Month { get; }

        public int Week { get; }

        public int Day { get; }

        public DayOfWeek DayOfWeek { get; }

        public bool IsFixedDateRule { get; }

        public static TransitionTime CreateFixedDateRule(DateTime timeOfDay, int month, int day) =>
            new(timeOfDay, month, 1, day, DayOfWeek.Sunday, true);

        public static TransitionTime CreateFloatingDateRule(
            DateTime timeOfDay, int month, int week, DayOfWeek dayOfWeek) =>
            new(timeOfDay, month, week, 1, dayOfWeek, false);

        public static bool operator ==(TransitionTime t1, TransitionTime t2) => t1.Equals(t2);

        public static bool operator !=(TransitionTime t1, TransitionTime t2) => !t1.Equals(t2);

        public bool Equals(TransitionTime other) =>
            TimeOfDay == other.TimeOfDay && Month == other.Month && Week == other.Week && Day == other.Day
                && DayOfWeek == other.DayOfWeek && IsFixedDateRule == other.IsFixedDateRule;

        public override bool Equals([NotNullWhen(true)] object? obj) => obj is TransitionTime other && Equals(other);

        public override int GetHashCode() => Month ^ Week << 8;

        internal static TransitionTime At(DateTime moment) =>
            CreateFixedDateRule(new DateTime(moment.TimeOfDay.Ticks), moment.Month, moment.Day);

        internal DateTime In(int year)
        {
            int last = DateTime.DaysInMonth(year, Month);
            int floating = 1 + (DayOfWeek - new DateTime(year, Month, 1).DayOfWeek + 7) % 7 + 7 * (Week - 1);
            int day = IsFixedDateRule ? Math.Min(Day, last) : floating > last ? floating - 7 : floating;
            return new DateTime(year, Month, day) + TimeOfDay.TimeOfDay;
        }
    }
}
