// What a function's own attributes oblige it to, and switch expressions that forget null.
#nullable enable
using System;
using System.Diagnostics.CodeAnalysis;

public class Promises
{
    string? text; // warning CS0414

    bool Find(bool flag, [NotNullWhen(true)] out string? found)
    {
        found = null;
        if (flag) return false;
        return true; // warning CS8762
    }

    bool Take<T>(bool flag, T value, [MaybeNullWhen(false)] out T taken)
    {
        taken = default;
        if (flag) return false;
        taken = value;
        return true;
    }

    void Require([NotNull] string? value)
    {
    } // warning CS8777

    [MemberNotNull(nameof(text))]
    void Start(bool flag)
    {
        if (flag) return; // warning CS8774
        text = "";
    }

    [MemberNotNullWhen(true, nameof(text))]
    bool IsStarted() => true; // warning CS8775

    [DoesNotReturn]
    void Fail()
    {
    } // warning CS8763

    [return: NotNullIfNotNull(nameof(value))]
    string? Copy(string? value)
    {
        if (value == null) return null;
        return null; // warning CS8825
    }

    int Forgets(string? value) => value switch { string => 1 }; // warning CS8655
    int Handles(string? value) => value switch { string => 1, null => 0 };
    int Sure(string value) => value switch { string => 1 };

    int Pairs(string? first, string? second) => (first, second) switch
    {
        (null, null) => 0,
        (null, _) => second.Length,
        (_, null) => first.Length,
        _ => first.Length + second.Length,
    };

    void Locking(object? gate)
    {
        lock (gate) { } // warning CS8602
    }
}
