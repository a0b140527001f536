// Files, folders, paths and GUIDs.
using System;
using System.IO;

static class Program
{
    static void Main()
    {
        foreach (string path in new[] { "", "/", "a", "/a", "a/b.c.d", "/a//b/", ".rc", "a.b/c", "a." })
            Show(
                path,
                Try(() => Path.GetDirectoryName(path)),
                Path.GetFileName(path),
                Path.GetExtension(path),
                Path.GetFileNameWithoutExtension(path),
                Path.ChangeExtension(path, "x"),
                Path.Combine("p", path, "q"),
                Path.GetFullPath("./x/../" + path, "/r"));

        var id = Guid.Parse("{00112233-4455-6677-8899-AABBCCDDEEFF}");
        Show(
            id,
            id.ToString("N"),
            Convert.ToHexString(id.ToByteArray()),
            Guid.TryParse("0011-22334455-6677-8899-AABBCCDDEEFF", out _),
            Guid.NewGuid() == Guid.NewGuid(),
            Path.GetRelativePath("/a/b/c", "/a/d"));
        string root = Path.Combine(Path.GetTempPath(), Path.GetRandomFileName());
        Directory.CreateDirectory(Path.Combine(root, "inner"));
        try
        {
            Use(root);
        }
        finally
        {
            Directory.Delete(root, true);
        }

        Show(Directory.Exists(root));
    }

    static void Use(string root)
    {
        string file = root + "/a.txt";
        File.WriteAllLines(file, new[] { "one", "two" });
        File.AppendAllText(file, "three");
        File.Copy(file, root + "/b.log");
        File.Move(root + "/b.log", root + "/inner/c.txt");
        File.Delete(root + "/absent");
        Show(
            string.Join(",", File.ReadLines(file)),
            File.ReadAllBytes(root + "/inner/c.txt").Length,
            Directory.GetFiles(root).Length,
            Directory.GetFiles(root, "?.t*", SearchOption.AllDirectories).Length,
            Directory.GetDirectories(root).Length);
        using (FileStream stream = File.Open(file, FileMode.Open))
        {
            stream.Seek(-2, SeekOrigin.End);
            stream.WriteByte((byte)'E');
            stream.Position = 1;
            Show(stream.ReadByte(), stream.Length);
        }

        Show(
            Try(() => File.ReadAllText(root + "/absent")),
            Try(() => File.ReadAllText(root + "/absent/a")),
            Try(() => File.ReadAllText(root)),
            Try(() => File.Open(file, FileMode.CreateNew)),
            Try(() => File.OpenRead("")),
            Try(() => Directory.GetFiles(root + "/absent")),
            Try(() =>
        {
            Directory.Delete(root);
            return 0;
        }));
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
