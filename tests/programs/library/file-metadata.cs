using System;
using System.Collections;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Security.Cryptography;
using System.Text;

DirectoryInfo home = Directory.CreateTempSubdirectory();
Directory.SetCurrentDirectory(home.FullName);
Directory.CreateDirectory("src/deep/empty");
File.WriteAllText("src/a.txt", "alpha");
File.WriteAllLines("src/deep/b.log", ["é", "two"], Encoding.Unicode);
File.WriteAllBytes("src/.hidden", [1]);
Show(
    Directory.GetFiles("src", "*.*", SearchOption.AllDirectories).Order(StringComparer.Ordinal),
    Directory.GetFiles("src", "A.TXT", new EnumerationOptions { MatchCasing = MatchCasing.CaseInsensitive }),
    Directory.GetFiles(".", "src/deep/*.log"));
var info = new FileInfo("src/a.txt");
Show(
    info.Length, info.Attributes, File.GetAttributes("src/.hidden"), File.GetAttributes("src"),
    File.ReadAllLines("src/deep/b.log"));
File.AppendAllText("src/a.txt", "!");
long stale = info.Length;
info.Refresh();
info.LastWriteTimeUtc = new DateTime(2020, 2, 3, 4, 5, 6, DateTimeKind.Utc);
info.UnixFileMode = UnixFileMode.UserRead | UnixFileMode.UserWrite;
Show(
    stale, info.Length, info.CopyTo("c.txt").LastWriteTimeUtc, File.GetUnixFileMode("c.txt"),
    File.GetLastWriteTimeUtc("none").Year);
Show(
    File.CreateSymbolicLink("link", "c.txt").LinkTarget, File.ResolveLinkTarget("link", true).Name,
    File.ReadAllText("link"), File.GetAttributes("link"));
Show(
    Fails(() => File.Copy("c.txt", "link", true)), Fails(() => File.Move("c.txt", "src/a.txt")),
    Fails(() => File.ReadAllText("src")), Fails(() => File.Delete("no/file")), Fails(() => Directory.Delete("src")),
    Fails(() => Directory.CreateDirectory("c.txt")), Fails(() => home.CreateSubdirectory("../out")));
using (FileStream held = File.Open("c.txt", FileMode.Open))
{
    Show(Fails(() => File.WriteAllText("c.txt", "lost")), held.ReadByte());
    held.WriteByte((byte)'L');
    held.Seek(2, SeekOrigin.End);
    held.Write("z"u8);
    Show(held.Position, held.Length);
}

using (FileStream appending = File.Open("c.txt", FileMode.Append))
    Show(appending.Position, Fails(() => appending.Seek(0, SeekOrigin.Begin)), Fails(() => appending.ReadByte()));

using (File.Create("brief", 1, FileOptions.DeleteOnClose))
    Show(File.ReadAllBytes("c.txt"), File.Exists("brief"));

Show(
    File.Exists("brief"), Path.GetDirectoryName("/a//b".AsSpan()).ToString(), Path.Join("a", "", "b/", "c", "d"),
    await File.ReadAllTextAsync("src/a.txt"));
ZipFile.CreateFromDirectory("src", "all.zip");
using (ZipArchive archive = ZipFile.Open("all.zip", ZipArchiveMode.Update))
{
    archive.GetEntry(".hidden").Delete();
    using var writer = new StreamWriter(archive.CreateEntry("née.txt").Open());
    writer.Write(new string('x', 5000));
}

using (ZipArchive archive = ZipFile.OpenRead("all.zip"))
    Show(
        archive.Entries.Select(entry => $"{entry} {entry.Length} {entry.Crc32:x}").Order(StringComparer.Ordinal),
        archive.GetEntry("a.txt").LastWriteTime.Year, Fails(() => archive.CreateEntry("x")));

ZipFile.ExtractToDirectory("all.zip", "out");
Show(
    File.ReadAllText("out/a.txt"), Directory.Exists("out/deep/empty"),
    Fails(() => ZipFile.ExtractToDirectory("all.zip", "out")), Fails(() => ZipFile.OpenRead("c.txt")));
using (ZipArchive archive = ZipFile.Open("up.zip", ZipArchiveMode.Create))
    archive.CreateEntry("../up.txt");

Show(Fails(() => ZipFile.ExtractToDirectory("up.zip", "out")), File.Exists("up.txt"));
using (SHA256 hash = SHA256.Create())
{
    hash.TransformBlock("ab"u8.ToArray(), 0, 2, null, 0);
    hash.TransformFinalBlock("c"u8.ToArray(), 0, 1);
    Show(Convert.ToHexString(hash.Hash), hash.HashSize);
}

Show(
    Convert.ToHexString(Rfc2898DeriveBytes.Pbkdf2("password", "salt"u8.ToArray(), 2, HashAlgorithmName.SHA1, 25)),
    Convert.ToHexString(HMACMD5.HashData([1], new MemoryStream([2]))));
Directory.SetCurrentDirectory("/");
home.Delete(true);
static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values.Select(Spell)));

static string Spell(object value) =>
    value is IEnumerable items and not string
        ? $"[{string.Join(", ", items.Cast<object>().Select(Spell))}]"
        : value?.ToString() ?? "null";

static string Fails(Action action)
{
    try
    {
        action();
        return "no failure";
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}
