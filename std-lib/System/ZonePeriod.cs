namespace System;

/// <summary>How the clocks of a zone are set from one moment on. A native writes these.</summary>
[StructLayout(LayoutKind.Sequential)]
internal readonly struct ZonePeriod(long unixSeconds, TimeSpan offset, bool isDaylight)
{
    private readonly long _start = unixSeconds;
    private readonly long _abbreviation;
    private readonly int _offset = (int)offset.TotalSeconds;
    private readonly bool _isDaylight = isDaylight;

    /// <summary>In ticks of universal time.</summary>
    public long Start => DateTime.UnixEpoch.Ticks + _start * TimeSpan.TicksPerSecond;

    /// <summary>In whole minutes, which the local mean times of the past were not.</summary>
    public TimeSpan Offset => new(_offset / 60 * TimeSpan.TicksPerMinute);

    public bool IsDaylight => _isDaylight;

    public string Abbreviation => Encoding.ASCII.GetString(BitConverter.GetBytes(_abbreviation)).TrimEnd('\0');

    public static long UnixSeconds(long ticks) => (ticks - DateTime.UnixEpoch.Ticks) / TimeSpan.TicksPerSecond;
}
