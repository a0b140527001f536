using System.IO;

namespace System.Security.Cryptography;

/// <summary>The SHA-384 hash function.</summary>
public abstract class SHA384 : HashAlgorithm
{
    public const int HashSizeInBytes = 48;

    private SHA384() : base(IncrementalHash.CreateHash(HashAlgorithmName.SHA384))
    {
    }

    public static SHA384 Create() => new Concrete();

    public static byte[] HashData(byte[] source) => HashData(Require.Elements(source, nameof(source)));

    public static byte[] HashData(ReadOnlySpan<byte> source) =>
        IncrementalHash.Of(HashAlgorithmName.SHA384, null, source);

    public static byte[] HashData(Stream source) => Create().ComputeHash(source);

    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination)
    {
        HashData(source).CopyTo(destination);
        return HashSizeInBytes;
    }

    private sealed class Concrete : SHA384
    {
    }
}
