namespace System;

/// <summary>A file of the time zone database of the system.</summary>
internal sealed class ZoneFile
{
    public const string Folder = "/usr/share/zoneinfo/";
    private const int MostPeriodsInYear = 16;

    private readonly byte[] _bytes;

    private ZoneFile(byte[] bytes) => _bytes = bytes;

    /// <summary>Gives null if there is no such file, or it is not a zone.</summary>
    public static ZoneFile Open(string path) =>
        Read(path) is byte[] bytes && new ZoneFile(bytes) is var file && file.PeriodsOf(1970).Length > 0
            ? file
            : null;

    public ZonePeriod[] PeriodsOf(int year)
    {
        var periods = new ZonePeriod[MostPeriodsInYear];
        long start = ZonePeriod.UnixSeconds(new DateTime(year, 1, 1).Ticks);
        long end = start + new DateTime(year, 12, 31).DayOfYear * TimeSpan.SecondsPerDay;
        return periods[..Survey(_bytes, start, end, ref periods[0], periods.Length)];
    }

    public bool HasSameBytes(ZoneFile other) => other != null && _bytes.SequenceEqual(other._bytes);

    /// <summary>The contents of a file of the database, or null if there is none.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern byte[] Read(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string LinkTarget(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int Survey(byte[] file, long start, long end, ref ZonePeriod periods, int capacity);
}
