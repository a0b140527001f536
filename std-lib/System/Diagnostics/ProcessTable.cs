using System.IO;
using System.Linq;

namespace System.Diagnostics;

/// <summary>What <c>/proc</c> says of a process; see proc(5).</summary>
internal readonly struct ProcessTable(int id)
{
    private const int MillisecondsPerTick = 10;

    public static IEnumerable<int> Ids =>
        Directory.EnumerateDirectories("/proc")
            .Select(path => int.TryParse(Path.GetFileName(path), out int id) ? id : 0)
            .Where(id => id > 0);

    public bool IsRunning => Statistics is [not "Z", ..];

    public string Name => Read("comm")?.TrimEnd('\n') ?? throw Gone();

    public string Status => Read("status") ?? throw Gone();

    public string ProgramPath => FileCalls.ReadLink($"/proc/{id}/exe");

    /// <summary>Zero once the process is gone.</summary>
    public int Parent => Statistics is [_, string parent, ..] ? int.Parse(parent) : 0;

    public int Session => (int)Field(6);

    public TimeSpan UserTime => Time(14);

    public TimeSpan SystemTime => Time(15);

    public int DescriptorCount => Directory.GetFileSystemEntries($"/proc/{id}/fd").Length;

    public DateTime StartTime =>
        DateTime.Now - TimeSpan.FromSeconds(
            double.Parse(File.ReadAllText("/proc/uptime").Split(' ')[0], CultureInfo.InvariantCulture)) + Time(22);

    // The fields from the third on. The name before them can hold anything.
    private string[] Statistics => Read("stat") is { } text ? text[(text.LastIndexOf(')') + 2)..].Split(' ') : [];

    /// <summary>The size on a named line of a table such as <c>/proc/meminfo</c>, in bytes.</summary>
    public static long Size(string table, string name) =>
        table.Split('\n').Where(line => line.StartsWith(name + ":", StringComparison.Ordinal))
            .Sum(line => 1024 * long.Parse(line[(name.Length + 1)..^" kB".Length]));

    private static Exception Gone() => new InvalidOperationException("The process has ended.");

    private long Field(int number) => long.Parse(Statistics.ElementAtOrDefault(number - 3) ?? throw Gone());

    private TimeSpan Time(int number) => TimeSpan.FromMilliseconds(Field(number) * (double)MillisecondsPerTick);

    private string Read(string file)
    {
        try
        {
            return File.ReadAllText($"/proc/{id}/{file}");
        }
        catch (IOException)
        {
            return null;
        }
    }
}
