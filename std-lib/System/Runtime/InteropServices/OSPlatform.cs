namespace System.Runtime.InteropServices;

/// <summary>A family of operating systems.</summary>
public readonly struct OSPlatform : IEquatable<OSPlatform>
{
    private readonly string _name;

    private OSPlatform(string name)
    {
        _name = name;
    }

    public static OSPlatform Linux => new("LINUX");

    public static OSPlatform Windows => new("WINDOWS");

    public static OSPlatform OSX => new("OSX");

    public static OSPlatform FreeBSD => new("FREEBSD");

    public static bool operator ==(OSPlatform left, OSPlatform right) => left.Equals(right);

    public static bool operator !=(OSPlatform left, OSPlatform right) => !left.Equals(right);

    public bool Equals(OSPlatform other) => string.Equals(_name, other._name, StringComparison.OrdinalIgnoreCase);

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is OSPlatform other && Equals(other);

    public override int GetHashCode() => ToString().GetHashCode(StringComparison.OrdinalIgnoreCase);

    public override string ToString() => _name ?? "";

    public static OSPlatform Create(string osPlatform)
    {
        ArgumentException.ThrowIfNullOrEmpty(osPlatform);
        return new(osPlatform);
    }
}
