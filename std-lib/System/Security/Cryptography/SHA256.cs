using System.IO;

namespace System.Security.Cryptography;

/// <summary>The SHA-256 hash function.</summary>
public abstract class SHA256 : HashAlgorithm
{
    public const int HashSizeInBytes = 32;

    private SHA256() : base(IncrementalHash.CreateHash(HashAlgorithmName.SHA256))
    {
    }

    public static SHA256 Create() => new Concrete();

    public static byte[] HashData(byte[] source) => HashData(Require.Elements(source, nameof(source)));

    public static byte[] HashData(ReadOnlySpan<byte> source) =>
        IncrementalHash.Of(HashAlgorithmName.SHA256, null, source);

    public static byte[] HashData(Stream source) => Create().ComputeHash(source);

    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination)
    {
        HashData(source).CopyTo(destination);
        return HashSizeInBytes;
    }

    private sealed class Concrete : SHA256
    {
    }
}
