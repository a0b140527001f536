namespace System.Runtime.InteropServices;

/// <summary>C's <c>unsigned long</c>.</summary>
public readonly struct CULong(nuint value) : IEquatable<CULong>
{
    public CULong(uint value) : this((nuint)value)
    {
    }

    public nuint Value => value;

    public bool Equals(CULong other) => value == other.Value;

    public override bool Equals([NotNullWhen(true)] object? o) => o is CULong other && Equals(other);

    public override int GetHashCode() => value.GetHashCode();

    public override string ToString() => value.ToString();
}
