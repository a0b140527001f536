namespace System;

/// <summary>A key that was pressed, with its character and modifiers.</summary>
public readonly struct ConsoleKeyInfo : IEquatable<ConsoleKeyInfo>
{
    public ConsoleKeyInfo(char keyChar, ConsoleKey key, bool shift, bool alt, bool control)
    {
        KeyChar = keyChar;
        Key = key;
        Modifiers = (shift ? ConsoleModifiers.Shift : 0) | (alt ? ConsoleModifiers.Alt : 0)
            | (control ? ConsoleModifiers.Control : 0);
    }

    public char KeyChar { get; }

    public ConsoleKey Key { get; }

    public ConsoleModifiers Modifiers { get; }

    public static bool operator ==(ConsoleKeyInfo a, ConsoleKeyInfo b) => a.Equals(b);

    public static bool operator !=(ConsoleKeyInfo a, ConsoleKeyInfo b) => !a.Equals(b);

    public bool Equals(ConsoleKeyInfo obj) => KeyChar == obj.KeyChar && Key == obj.Key && Modifiers == obj.Modifiers;

    public override bool Equals([NotNullWhen(true)] object? value) => value is ConsoleKeyInfo other && Equals(other);

    public override int GetHashCode() => HashCode.Combine(KeyChar, Key, Modifiers);
}
