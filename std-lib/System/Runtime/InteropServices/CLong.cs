namespace System.Runtime.InteropServices;

/// <summary>C's <c>long</c>.</summary>
public readonly struct CLong(nint value) : IEquatable<CLong>
{
    public CLong(int value) : this((nint)value)
    {
    }

    public nint Value => value;

    public bool Equals(CLong other) => value == other.Value;

    public override bool Equals([NotNullWhen(true)] object? o) => o is CLong other && Equals(other);

    public override int GetHashCode() => value.GetHashCode();

    public override string ToString() => value.ToString();
}
