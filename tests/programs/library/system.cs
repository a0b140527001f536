// Compression, child processes, time zones and parallel queries.
using System;
using System.Diagnostics;
using System.IO;
using System.IO.Compression;
using System.Linq;

static class Program
{
    static void Main()
    {
        Compress((stream, mode) => new DeflateStream(stream, mode));
        Compress((stream, mode) => new ZLibStream(stream, mode));
        Compress((stream, mode) => new GZipStream(stream, mode));
        Show(
            Unpack(
                new GZipStream(
                    new MemoryStream(Convert.FromBase64String("H4sIAAAAAAAAA8tIzcnJBwCGphA2BQAAAA==")),
                    CompressionMode.Decompress)));
        using (Process shell = Process.Start(
            new ProcessStartInfo(
                "sh",
                "-c \"read a; echo $a $1 $V; exit 3\" sh \"b \\\"c\\\"\"") { RedirectStandardInput = true,
                RedirectStandardOutput = true, Environment = { ["V"] = "v" } }))
        {
            shell.StandardInput.WriteLine("a");
            Show(
                shell.StandardOutput.ReadLine(),
                shell.WaitForExit(10000),
                shell.ExitCode,
                Try(() => shell.StandardError),
                Try(() => Process.Start("/no/such/program")));
        }

        TimeZoneInfo zone = TimeZoneInfo.FindSystemTimeZoneById("Europe/Berlin");
        foreach (var time in new[]
        {
            new DateTime(2024, 1, 1),
            new DateTime(2024, 3, 31, 2, 30, 0),
            new DateTime(2024, 10, 27, 2, 30, 0),
            new DateTime(2090, 7, 1)
        })
            Show(
                zone.GetUtcOffset(time),
                zone.IsInvalidTime(time),
                zone.IsAmbiguousTime(time),
                zone.IsDaylightSavingTime(time),
                Try(() => TimeZoneInfo.ConvertTimeToUtc(time, zone)),
                TimeZoneInfo.ConvertTimeFromUtc(time, zone));

        Show(
            Try(() => TimeZoneInfo.FindSystemTimeZoneById("Nowhere")),
            Enumerable.Range(1, 1000).AsParallel().Where(n => n % 3 == 0).Sum(n => (long)n * n),
            string.Join(",", ParallelEnumerable.Range(0, 6).AsOrdered().Select(n => n * n)),
            Try(() => ParallelEnumerable.Range(0, 4).Select(n => 1 / n).ToArray()));
    }

    static void Compress(Func<Stream, CompressionMode, Stream> wrap)
    {
        string text = string.Join(",", Enumerable.Range(0, 30000));
        var packed = new MemoryStream();
        using (var writer = new StreamWriter(wrap(packed, CompressionMode.Compress)))
            writer.Write(text);

        Show(
            packed.ToArray().Length < text.Length / 2,
            Unpack(wrap(new MemoryStream(packed.ToArray()), CompressionMode.Decompress)) == text,
            Try(
                () => Unpack(
                    wrap(new MemoryStream(Enumerable.Repeat((byte)0xFF, 40).ToArray()), CompressionMode.Decompress))));
    }

    static string Unpack(Stream stream) => new StreamReader(stream).ReadToEnd();

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static object Try(Func<object> function)
    {
        try
        {
            return function() ?? "null";
        }
        catch (Exception e)
        {
            return e.GetType().Name;
        }
    }
}
