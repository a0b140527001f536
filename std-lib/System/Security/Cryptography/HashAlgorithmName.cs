namespace System.Security.Cryptography;

/// <summary>Names a hash function.</summary>
public readonly struct HashAlgorithmName : IEquatable<HashAlgorithmName>
{
    public HashAlgorithmName(string? name)
    {
        Name = name;
    }

    public string? Name { get; }

    public static HashAlgorithmName MD5 => new(nameof(MD5));

    public static HashAlgorithmName SHA1 => new(nameof(SHA1));

    public static HashAlgorithmName SHA256 => new(nameof(SHA256));

    public static HashAlgorithmName SHA384 => new(nameof(SHA384));

    public static HashAlgorithmName SHA512 => new(nameof(SHA512));

    public bool Equals(HashAlgorithmName other) => Name == other.Name;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is HashAlgorithmName other && Equals(other);

    public override int GetHashCode() => ToString().GetHashCode();

    public override string ToString() => Name ?? "";

    public static bool operator ==(HashAlgorithmName left, HashAlgorithmName right) => left.Equals(right);

    public static bool operator !=(HashAlgorithmName left, HashAlgorithmName right) => !left.Equals(right);
}
