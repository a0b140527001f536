using System.IO;

namespace System.Security.Cryptography;

/// <summary>The SHA-1 hash function.</summary>
public abstract class SHA1 : HashAlgorithm
{
    public const int HashSizeInBytes = 20;

    private SHA1() : base(IncrementalHash.CreateHash(HashAlgorithmName.SHA1))
    {
    }

    public static SHA1 Create() => new Concrete();

    public static byte[] HashData(byte[] source) => HashData(Require.Elements(source, nameof(source)));

    public static byte[] HashData(ReadOnlySpan<byte> source) =>
        IncrementalHash.Of(HashAlgorithmName.SHA1, null, source);

    public static byte[] HashData(Stream source) => Create().ComputeHash(source);

    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination)
    {
        HashData(source).CopyTo(destination);
        return HashSizeInBytes;
    }

    private sealed class Concrete : SHA1
    {
    }
}
