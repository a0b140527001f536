namespace System;

/// <summary>A position that counts from the start or from the end of a sequence.</summary>
public readonly struct Index : IEquatable<Index>
{
    // A position from the end is kept as its complement.
    private readonly int _value;

    public Index(int value, bool fromEnd = false)
    {
        Require.NotNegative(value, nameof(value));
        _value = fromEnd ? ~value : value;
    }

    public static Index Start => default;

    public static Index End => new(0, true);

    public int Value => IsFromEnd ? ~_value : _value;

    public bool IsFromEnd => _value < 0;

    public static Index FromStart(int value) => new(value);

    public static Index FromEnd(int value) => new(value, true);

    public static implicit operator Index(int value) => new(value);

    public int GetOffset(int length) => IsFromEnd ? length - ~_value : _value;

    public bool Equals(Index other) => _value == other._value;

    public override bool Equals([NotNullWhen(true)] object? value) => value is Index other && Equals(other);

    public override int GetHashCode() => _value;

    public override string ToString() => (IsFromEnd ? "^" : "") + Value.ToString();
}
