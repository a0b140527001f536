namespace System;

/// <summary>Dates as the numbers that files and other systems hold.</summary>
public readonly partial struct DateTime
{
    private const long FileTimeEpochTicks = 584_388 * TimeSpan.TicksPerDay;
    private const long AutomationEpochTicks = 693_593 * TimeSpan.TicksPerDay;
    private const long FirstAutomationTicks = 36_159 * TimeSpan.TicksPerDay;

    /// <summary>A local time is stored as universal time, so that it is the same moment in any zone.</summary>
    public long ToBinary() => Kind == DateTimeKind.Local ? ToUniversalTime().Ticks | long.MinValue : (long)_data;

    public static DateTime FromBinary(long dateData)
    {
        var stored = new DateTime((ulong)dateData);
        if (stored.Ticks > MaxTicks)
            Throw.Argument("The number is not a date.", nameof(dateData));
        return dateData < 0 ? new DateTime(stored.Ticks).ToLocalTime() : stored;
    }

    public long ToFileTime() => ToUniversalTime().ToFileTimeUtc();

    public long ToFileTimeUtc() =>
        Require.NotNegative((Kind == DateTimeKind.Local ? ToUniversalTime() : this).Ticks - FileTimeEpochTicks, null);

    public static DateTime FromFileTime(long fileTime) => FromFileTimeUtc(fileTime).ToLocalTime();

    public static DateTime FromFileTimeUtc(long fileTime) =>
        new(FileTimeEpochTicks + Require.NotNegative(fileTime, nameof(fileTime)), DateTimeKind.Utc);

    /// <summary>The whole part counts days, and the fraction is the time of day whatever the sign.</summary>
    public double ToOADate()
    {
        long ticks = Ticks < TimeSpan.TicksPerDay ? Ticks + AutomationEpochTicks : Ticks;
        if (ticks < FirstAutomationTicks)
            throw Errors.TooLargeFor("an automation date");

        return (double)Mirror((ticks - AutomationEpochTicks) / TimeSpan.TicksPerMillisecond, true)
            / TimeSpan.MillisecondsPerDay;
    }

    public static DateTime FromOADate(double d)
    {
        long milliseconds =
            Mirror((long)Math.Round(d * TimeSpan.MillisecondsPerDay, MidpointRounding.AwayFromZero), false);
        return d is > -657_435 and < 2_958_466
            && FromTicks(AutomationEpochTicks + milliseconds * TimeSpan.TicksPerMillisecond) is DateTime date
            ? date
            : throw new ArgumentException("The number is not an automation date.");
    }

    private static long Mirror(long milliseconds, bool isFromTimeline)
    {
        long part = milliseconds < 0 ? milliseconds % TimeSpan.MillisecondsPerDay : 0;
        return milliseconds - 2 * (isFromTimeline && part != 0 ? part + TimeSpan.MillisecondsPerDay : part);
    }
}
