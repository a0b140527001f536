// Input that is nearly right: gzip data that is damaged or cut short, and numbers that look like dates.
using System;
using System.Collections;
using System.Globalization;
using System.IO;
using System.IO.Compression;
using System.Linq;

var sink = new MemoryStream();
var packer = new GZipStream(sink, CompressionLevel.Optimal);
packer.Write(new byte[999]);
packer.Flush();
byte[] flushed = sink.ToArray();
packer.Dispose();
byte[] whole = sink.ToArray();
Show(Unpack(whole), Unpack([.. whole, .. whole]), Unpack(flushed), Unpack([]), Unpack([.. whole, 1, 2, 3]));
Show(Unpack([.. whole, .. new byte[9999]]), Unpack([.. whole, 0, .. whole]), Unpack([.. whole, 0x1f, .. new byte[99]]));
Show(Enumerable.Range(1, 8).Select(cut => Unpack(whole[..^cut])));
Show(Unpack([.. whole[..^5], (byte)~whole[^5], .. whole[^4..]]), Unpack([.. whole[..^1], 1]));

foreach (string text in (string[])["1.5", "-1.5", "1--5", "1/5/", "1 - 5", "5-Mar-2024", "-2024-03-05", "1:30 -05:00"])
    Show(text, DateTime.TryParse(text, CultureInfo.InvariantCulture, out _));

static object Unpack(byte[] bytes) =>
    Try(() => new StreamReader(new GZipStream(new MemoryStream(bytes), CompressionMode.Decompress)).ReadToEnd().Length);

static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values.Select(Spell)));

static string Spell(object value) =>
    value is IEnumerable items and not string
        ? $"[{string.Join(", ", items.Cast<object>().Select(Spell))}]"
        : value?.ToString() ?? "null";

static object Try(Func<object> action)
{
    try
    {
        return action();
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}
