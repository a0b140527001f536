using System.IO;

namespace System.Security.Cryptography;

/// <summary>The SHA-512 hash function.</summary>
public abstract class SHA512 : HashAlgorithm
{
    public const int HashSizeInBytes = 64;

    private SHA512() : base(IncrementalHash.CreateHash(HashAlgorithmName.SHA512))
    {
    }

    public static SHA512 Create() => new Concrete();

    public static byte[] HashData(byte[] source) => HashData(Require.Elements(source, nameof(source)));

    public static byte[] HashData(ReadOnlySpan<byte> source) =>
        IncrementalHash.Of(HashAlgorithmName.SHA512, null, source);

    public static byte[] HashData(Stream source) => Create().ComputeHash(source);

    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination)
    {
        HashData(source).CopyTo(destination);
        return HashSizeInBytes;
    }

    private sealed class Concrete : SHA512
    {
    }
}
