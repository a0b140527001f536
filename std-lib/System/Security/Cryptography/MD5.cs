using System.IO;

namespace System.Security.Cryptography;

/// <summary>The MD5 hash function.</summary>
public abstract class MD5 : HashAlgorithm
{
    public const int HashSizeInBytes = 16;

    private MD5() : base(IncrementalHash.CreateHash(HashAlgorithmName.MD5))
    {
    }

    public static MD5 Create() => new Concrete();

    public static byte[] HashData(byte[] source) => HashData(Require.Elements(source, nameof(source)));

    public static byte[] HashData(ReadOnlySpan<byte> source) => IncrementalHash.Of(HashAlgorithmName.MD5, null, source);

    public static byte[] HashData(Stream source) => Create().ComputeHash(source);

    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination)
    {
        HashData(source).CopyTo(destination);
        return HashSizeInBytes;
    }

    private sealed class Concrete : MD5
    {
    }
}
