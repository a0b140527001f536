// What a null receiver, a trailing `!`, a setter and a cast to an interface say.
#nullable enable
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;

public class Node
{
    public Node? Next;
    public string? Label;
}

public class Names : List<string?> { }

public class Uses
{
    static void Use(string text) { }

    public static void Forgiven(Node? node)
    {
        Use(node?.Label!);
        Use(node?.Next?.Label!);
        Use(node?.Next!.Label); // warning CS8604
    }

    public static void Matched(Node node)
    {
        if (node is { Label: null }) return;
        Use(node.Label);
    }

    public static void Cast(Names names)
    {
        ((IList<string>)names).Clear();
        ((List<string>)names).Clear(); // warning CS8619
    }

    // Each test is walked twice, and the time must not double with each.
    public static bool Nested(IEqualityComparer<bool> c, string? text) =>
        c.Equals(true, c.Equals(true, c.Equals(true, c.Equals(true, c.Equals(true, c.Equals(true, c.Equals(true,
        c.Equals(true, c.Equals(true, c.Equals(true, c.Equals(true, c.Equals(true, c.Equals(true, c.Equals(true,
        c.Equals(true, c.Equals(true, c.Equals(true, c.Equals(true, c.Equals(true, c.Equals(true, c.Equals(true,
        c.Equals(true, c.Equals(true, c.Equals(true, c.Equals(true, c.Equals(true, c.Equals(true, c.Equals(true,
        text.Length > 0)))))))))))))))))))))))))))); // warning CS8602
}

public class Settable
{
    string name;

    public Settable() => Name = "";

    public string Name { get => name; [MemberNotNull(nameof(name))] set => name = value; }
}

public class Trimmed
{
    public string Name { get; set => field = value.Trim(); } // warning CS9264
}

public class Paths
{
    static void Use(string text) { }

    public static void ThroughFinally(bool leaves, string? set, string? cleared)
    {
        cleared = "";
        while (true)
        {
            try { if (leaves) break; } finally { set = ""; cleared = null; }
        }
        Use(set);
        Use(cleared); // warning CS8604
    }

    public static void Widened(string? text)
    {
        if (text?[0] == 'a') Use(text);
        void Unused(string? inner) => Use(inner); // warning CS8321, warning CS8604
    }
}

public record Outcome(string? Value, string? Error)
{
    [MemberNotNullWhen(true, nameof(Value))]
    [MemberNotNullWhen(false, nameof(Error))]
    public bool Succeeded => Error is null;

    public static int Length(Outcome outcome) => outcome is { Succeeded: true } ? outcome.Value.Length : 0;
    public static int Mistaken(Outcome outcome) => outcome is { Succeeded: not true } ? outcome.Value.Length : 0; // warning CS8602

    public static bool IsAny([NotNullWhen(true)] object? value) => true;
}

public static class Extensions
{
    extension([NotNullWhen(false)] string? text)
    {
        public bool IsMissing => text is null;
    }

    public static int Length(string? text) => text.IsMissing ? 0 : text.Length;
    public static int Mistaken(string? text) => text.IsMissing ? text.Length : 0; // warning CS8602
}

public struct Entry
{
    public string Key;
    public string Text { get; set; }

    public static int Zero() { Entry entry = default; return entry.Key.Length; } // warning CS8602
    public static int Made() => new Entry().Key.Length; // warning CS8602
    public static int Property() { Entry entry = default; return entry.Text.Length; }
    public static int Assigned() { Entry entry = default; entry.Key = ""; return entry.Key.Length; }
    public static int Initialized() { var entry = new Entry { Key = "" }; return entry.Key.Length; }
    public static int Passed() { Entry entry = default; Fill(ref entry); return entry.Key.Length; }
    public static int Chosen(bool has, Entry other) { var entry = has ? other : default; return entry.Key.Length; }
    static void Fill(ref Entry entry) => entry.Key = "";
}
