// Null inside type arguments, tuples and arrays.
#nullable enable
using System;
using System.Collections.Generic;
using System.Threading.Tasks;

public class Box<T>(T value)
{
    public T Value = value;
    public T Get() => Value;
    public void Set(T value) => Value = value;
    public static implicit operator Box<T>(T value) => new(value);
}

public class TypeArguments
{
    static string? Find() => null;
    static void Strict(List<string> items) { }
    static void Sequence(IEnumerable<string> items) { }
    static void Loose(IEnumerable<string?> items) { }
    static void Fill(out List<string?> items) => items = [];
    static void Change(ref List<string?> items) { }
    static void All(params string[] items) { }
    static void Spanned(ReadOnlySpan<string> items) { }

    void Conversions(List<string?> loose, List<string> strict, string?[] array, Action<string> action)
    {
        Strict(loose); // warning CS8620
        Strict(loose!);
        Sequence(loose); // warning CS8620
        Sequence(array); // warning CS8620
        Loose(strict);
        strict = loose; // warning CS8619
        loose = strict; // warning CS8619
        Action<string?> wider = action; // warning CS8619
        Fill(out strict); // warning CS8624
        Change(ref strict); // warning CS8620
        Spanned(array); // warning CS8620
        _ = (List<string>)loose; // warning CS8619
    }

    void Elements(List<string?> list, Dictionary<int, string?> map, Dictionary<string, List<string>> groups, string?[][] rows)
    {
        _ = list[0].Length; // warning CS8602
        _ = rows[0][0].Length; // warning CS8602
        foreach (var item in list) _ = item.Length; // warning CS8602
        foreach (string item in list) _ = item; // warning CS8600
        foreach (var (key, value) in map) _ = value.Length; // warning CS8602
        foreach (var (key, value) in groups) _ = key.Length + value[0].Length;
        if (map.TryGetValue(1, out var found)) _ = found.Length; // warning CS8602
        if (groups.TryGetValue("", out var group)) _ = group.Count;
        else _ = group.Count; // warning CS8602
        groups[""].Add(null); // warning CS8625
        groups[""] = [null]; // warning CS8625
        list.Add(null);
    }

    async Task<string> Awaiting(Task<string?> loose, Task<string> strict)
    {
        _ = (await strict).Length;
        _ = (await loose).Length; // warning CS8602
        return await loose; // warning CS8603
    }

    (string, int) Tuples(string? text, (string? Name, int Age) person)
    {
        var pair = (text, 1);
        _ = pair.text.Length; // warning CS8602
        (string?, int) known = ("", 1);
        _ = known.Item1.Length;
        var (name, _) = person;
        _ = name.Length; // warning CS8602
        (string first, int second) = person; // warning CS8600
        if (text != null) return (text, 1);
        return (text, 2); // warning CS8619
    }

    void Creation(string? text, bool flag)
    {
        string[] strict = { "", text }; // warning CS8601
        var inferred = new[] { "", null };
        _ = inferred[0].Length; // warning CS8602
        var full = new[] { "" };
        full[0] = null; // warning CS8625
        string[] spread = [.. inferred]; // warning CS8601
        List<string> list = ["", Find()]; // warning CS8604
        All("", null); // warning CS8625
        var anonymous = new { Text = text, Name = "" };
        _ = anonymous.Name.Length + anonymous.Text.Length; // warning CS8602
        Box<string> box = new(null); // warning CS8625
        var loose = new Box<string?>("");
        _ = loose.Get().Length; // warning CS8602
        loose.Value = "";
        _ = loose.Value.Length;
        Box<string?> converted = (string?)null;
        var either = flag ? new List<string?>() : null;
        _ = either?[0].Length; // warning CS8602
        var map = new Dictionary<string, string> { ["a"] = null }; // warning CS8625
    }

    IEnumerable<string> Yielding(string? text) { yield return text; } // warning CS8603
    System.Collections.IEnumerable Untyped() { yield return null; }
}
