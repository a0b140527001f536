using System;
using System.Collections;
using System.IO;
using System.Linq;
using System.Text;

string path = Path.GetTempFileName();
File.WriteAllBytes(path, [.. Enumerable.Range(0, 20_000).Select(i => (byte)(i % 251))]);
using (FileStream file = File.Open(path, FileMode.Open))
{
    var buffer = new byte[10_000];
    Show(file.ReadByte(), file.Read(buffer, 0, 10_000), buffer[^1], file.Read(buffer, 0, 4), file.Length);
    Show(file.Seek(-3, SeekOrigin.Current), file.ReadByte(), file.Seek(100, SeekOrigin.Current), file.ReadByte());
    file.Position -= 2;
    file.WriteByte(255);
    Show(file.Position, file.ReadByte(), file.Seek(-2, SeekOrigin.Current), file.ReadByte(), file.Read(buffer));
}

File.WriteAllText(path, "wide", new UTF32Encoding(bigEndian: true, byteOrderMark: true));
Show(File.ReadAllText(path), Try(() => new BinaryReader(new MemoryStream([255, 255, 255, 255, 15])).ReadString()));
File.Delete(path);

var letters = new char[4];
Show(new StringReader("abc").Read(letters, 1, 3), letters[1..]);
new OnlyStrings().WriteLine("line");
Console.WriteLine(new Formattable());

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

class OnlyStrings : TextWriter
{
    public override Encoding Encoding => Encoding.UTF8;

    public override void Write(string value) => Console.Write(value);
}

class Formattable : IFormattable
{
    public string ToString(string format, IFormatProvider provider) => "formatted";
}
