// Encodings, and the readers and writers over memory.
using System;
using System.IO;
using System.Text;

static class Program
{
    static void Main()
    {
        const string Text = "a\u00E9\u20AC\U0001F600";
        foreach (Encoding encoding in new[] { Encoding.UTF8, Encoding.Unicode, Encoding.BigEndianUnicode })
            Show(
                encoding.WebName,
                BitConverter.ToString(encoding.GetBytes(Text)),
                encoding.GetString(encoding.GetBytes(Text)) == Text,
                encoding.GetPreamble().Length);

        Show(
            Encoding.ASCII.GetString(Encoding.ASCII.GetBytes("a\u00E9")),
            Encoding.UTF8.GetString(new byte[] { 0x61, 0xFF, 0xE2, 0x82 }).Length);
        var stream = new MemoryStream();
        using (var writer = new StreamWriter(stream, Encoding.UTF8, -1, true))
        {
            for (int i = 0; i < 5000; i++)
                writer.Write("{0}{1}{2}", Text, i, i % 2 == 0 ? "\n" : "\r\n");

            writer.Write(1.5);
        }

        stream.Position = 0;
        int lines = 0;
        int intact = 0;
        using (var reader = new StreamReader(stream))
        {
            for (string line; (line = reader.ReadLine()) != null; lines++)
                intact += line == Text + lines ? 1 : 0;
        }

        Show(lines, intact, stream.ToArray().Length, Try(() => stream.ReadByte()));
        var memory = new MemoryStream();
        var output = new BinaryWriter(memory);
        output.Write(-2);
        output.Write(Text);
        output.Write(1.25m);
        output.Write('\u20AC');
        memory.Seek(2, SeekOrigin.End);
        memory.WriteByte(9);
        memory.Position = 0;
        var input = new BinaryReader(memory);
        Show(
            input.ReadInt32(),
            input.ReadString() == Text,
            input.ReadDecimal(),
            (int)input.ReadChar(),
            BitConverter.ToString(input.ReadBytes(9)),
            Try(() => input.ReadInt16()),
            Try(() =>
        {
            new MemoryStream(new byte[1]).Write(new byte[2], 0, 2);
            return 0;
        }));
        TextWriter original = Console.Out;
        var captured = new StringWriter();
        Console.SetOut(captured);
        Console.WriteLine("{0}-{1}", 1, 2);
        Console.Write(3);
        Console.SetOut(original);
        Console.SetIn(new StringReader(captured.ToString()));
        Show(Console.ReadLine(), Console.Read(), Console.ReadLine() == null);
    }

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
