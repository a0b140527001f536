// URIs, GUIDs and values in UTF-8.
using System;
using System.Buffers.Text;
using System.Linq;
using System.Text;

void Show(params Func<object>[] results) => Console.WriteLine(string.Join(" | ", results.Select(Try)));
object Try(Func<object> compute)
{
    try { return compute(); }
    catch (Exception error) { return error.GetType().Name; }
}

string[] texts =
[
    "HTTP://User:Pw@Example.COM:80/a/./b/../c d?x=%41%2f y#Top", "https://[2001:DB8:0:0:0:0:0:1]:8443",
    "http://0x7f.1/%zz", "ftp://bücher.example/é", "mailto:ann@example.org?subject=Hi", "urn:isbn:0451450523",
    "/tmp/a b#c.txt", "file://server/share/f", "custom://host", "http://a\\b", "http:/a", "http://", "http://a:99999",
    "http://a b/", "a/b?c", "localhost:8080",
];
foreach (string text in texts)
{
    Show(
        () => text,
        () => Uri.IsWellFormedUriString(text, UriKind.Absolute),
        () => new Uri(text, UriKind.RelativeOrAbsolute).IsAbsoluteUri);
    if (!Uri.TryCreate(text, UriKind.Absolute, out Uri uri))
        continue;
    Show(
        () => uri,
        () => uri.AbsoluteUri,
        () => uri.Authority,
        () => uri.IdnHost,
        () => uri.HostNameType,
        () => uri.Port,
        () => uri.LocalPath,
        () => uri.Query,
        () => uri.IsLoopback,
        () => string.Join(",", uri.Segments),
        () => uri.GetLeftPart(UriPartial.Authority),
        () => uri.GetComponents(UriComponents.Path, UriFormat.Unescaped),
        () => new UriBuilder(uri));
}

var root = new Uri("http://a/b/c/d;p?q");
foreach (string reference in new[] { "g", "./g/", "/g", "//g", "?y", "#s", "", "../..", "../../../g", "https://x/" })
    Show(
        () => new Uri(root, reference),
        () => root.MakeRelativeUri(new Uri(root, reference)),
        () => root.IsBaseOf(new Uri(root, reference)));
Show(
    () => new UriBuilder("https", "::1", 443, "a b", "?q#f") { UserName = "u@" },
    () => new UriBuilder("example.org").Uri,
    () => Uri.UnescapeDataString("%E2%82%AC%FF%4+"),
    () => Uri.EscapeDataString("é/ ~!"),
    () => Uri.CheckHostName("a_b.c"));

var id = new Guid(0x01020304, 0x0506, 0x0708, 9, 10, 11, 12, 13, 14, 15, 0xF0);
foreach (string format in new[] { "D", "N", "B", "P", "X", "Q" })
    Show(
        () => id.ToString(format),
        () => Guid.Parse(id.ToString(format).ToUpperInvariant()) == id,
        () => Guid.ParseExact(id.ToString(), format));
Show(
    () => Convert.ToHexString(id.ToByteArray(true)),
    () => new Guid(id.ToByteArray(true), true),
    () => id < Guid.AllBitsSet,
    () => id.GetHashCode(),
    () => Guid.NewGuid().Version,
    () => Guid.NewGuid().Variant >> 2,
    () => Guid.CreateVersion7(DateTimeOffset.UnixEpoch.AddDays(9)).ToString()[..15]);

byte[] bytes = new byte[40];
foreach (string text in new[] { "-12,5", "1.5e3x", "99999999999", "true!", "1.02:03:04 later", "+", "2e" })
{
    byte[] source = Encoding.UTF8.GetBytes(text);
    Show(
        () => (Utf8Parser.TryParse(source, out int value, out int used), value, used),
        () => (Utf8Parser.TryParse(source, out double value, out int used), value, used),
        () => (Utf8Parser.TryParse(source, out bool value, out int used), value, used),
        () => double.Parse(source));
}
Show(
    () => Utf8Formatter.TryFormat(1234.5m, bytes, out int length, new('F', 2))
        ? Encoding.UTF8.GetString(bytes, 0, length)
        : null,
    () => System.Text.Unicode.Utf8.TryWrite(bytes, $"é{255:x}{1.5,5}", out int length)
        ? Encoding.UTF8.GetString(bytes, 0, length)
        : null,
    () => long.MinValue.TryFormat(bytes.AsSpan(0, 5), out _),
    () => Version.Parse("1.2.3"u8));
