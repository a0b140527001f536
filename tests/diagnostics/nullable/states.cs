// Null states through tests, loops, handlers, operators and contracts.
#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Diagnostics.CodeAnalysis;
using System.Linq;

public class Node
{
    public string Name = "";
    public Node? Next;
    public string? Label { get; set; }
    public bool IsEmpty() => false;
}

public class States
{
    static void Use(string text) { }
    static bool Find([NotNullWhen(true)] out Node? node) { node = new Node(); return true; }
    [DoesNotReturn] static void Fail() => throw new Exception();

    public void Tests(Node? a, Node? b, Node? c, Node? d, Node? e, Node sure)
    {
        if (a is { Next: not null }) Use(a.Next.Name);
        if (b?.Next != null) Use(b.Next.Name); else Use(b.Name); // warning CS8602
        if (c?.Name.Length > 0) Use(c.Name);
        if (d?.IsEmpty() == false) Use(d.Name);
        if (e is null) Fail();
        Use(e.Name);
        Use(sure.Next.Name); // warning CS8602
        Use(sure.Next.Name);
        if (sure == null) Use(sure.Name); // warning CS8602
    }

    public void Loops(Node? head)
    {
        for (var node = head; node != null; node = node.Next) Use(node.Name);
        var current = new Node();
        while (current.Name != "") current = current.Next; // warning CS8602
        string? text = "";
        try { text = null; Use(""); text = ""; }
        catch { Use(text); } // warning CS8604
    }

    public string Operators(string? a, string? b, object? o, int? n)
    {
        a ??= "";
        Use(a);
        Use(b ?? throw new Exception());
        Use(b);
        Use((string)o); // warning CS8600, warning CS8604
        Use(n > 0 ? "" : null); // warning CS8604
        Use(n.ToString()!);
        int value = (int)n; // warning CS8629
        var made = new Node { Label = "" };
        Use(made.Label);
        made = new Node();
        Use(made.Label); // warning CS8604
        return o switch { string s => s, null => "", _ => o as string }; // warning CS8603
    }

    public void Library(Dictionary<string, Node> map, List<string?> texts, string? a, string? b)
    {
        if (map.TryGetValue("", out var found)) Use(found.Name); else Use(found.Name); // warning CS8602
        if (Find(out var node)) Use(node.Name);
        Use(texts[0]); // warning CS8604
        foreach (var text in texts.Where(t => t != null).Select(t => t!)) Use(text);
        Debug.Assert(a != null);
        Use(a);
        ArgumentNullException.ThrowIfNull(b);
        Use(b);
        Use(Console.ReadLine()); // warning CS8604
        Action? action = null;
        action += () => { };
        action();
    }

    public T Generic<T>(T value, T? optional)
    {
        value.ToString(); // warning CS8602
        if (optional != null) return optional;
        return default; // warning CS8603
    }

#nullable disable
    public void Oblivious(string text) { text = null; Use(text); }
}
