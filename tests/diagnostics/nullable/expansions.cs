// What the compiler expands is warned about as it was written.
#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;

public class Money
{
    public static bool operator ==(Money left, Money right) => true;
    public static bool operator !=(Money left, Money right) => false;
    public override bool Equals(object? other) => true;
    public override int GetHashCode() => 0;
}

public class Expansions
{
    object? cache;
    public string name = null; // warning CS8625
    event Action? Changed;

    object Cached()
    {
        Interlocked.CompareExchange(ref cache, new object(), null);
        return cache;
    }

    bool Compare(Money money) => money == null; // warning CS8625

    void Events(Action handler)
    {
        Changed += handler;
        Changed();
        Changed -= handler;
        Changed(); // warning CS8602
    }

    void Tests(string text, string other)
    {
        _ = text is { };
        _ = text.Length; // warning CS8602
        _ = other == null;
        _ = other.Length; // warning CS8602
    }

    int Others(List<string?> items, string? text)
    {
        (name, cache) = (null, null); // warning CS8600
        _ = from item in items select item.Length;
        _ = from item in items select text.Length; // warning CS8602
        _ = new { Text = text }.Equals(null);
        int Local(string given = null) => 0; // warning CS8625
        return Local();
    }
}

public static class Blocks
{
    extension(string? text) { public string? Same => text; }
}
