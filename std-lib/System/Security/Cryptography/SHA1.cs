using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace System.Security.Cryptography;

/// <summary>The SHA-1 hash function.</summary>
public abstract class SHA1 : HashAlgorithm
{
    public const int HashSizeInBytes = 20;
    public const int HashSizeInBits = 8 * HashSizeInBytes;

    protected SHA1() => HashSizeValue = HashSizeInBits;

    public static SHA1 Create() => new Builtin();

    public static byte[] HashData(byte[] source) => CryptographicOperations.HashData(HashAlgorithmName.SHA1, source);

    public static byte[] HashData(ReadOnlySpan<byte> source) =>
        CryptographicOperations.HashData(HashAlgorithmName.SHA1, source);

    public static byte[] HashData(Stream source) => CryptographicOperations.HashData(HashAlgorithmName.SHA1, source);

    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination) =>
        CryptographicOperations.HashData(HashAlgorithmName.SHA1, source, destination);

    public static int HashData(Stream source, Span<byte> destination) =>
        CryptographicOperations.HashData(HashAlgorithmName.SHA1, source, destination);

    public static bool TryHashData(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        CryptographicOperations.TryHashData(HashAlgorithmName.SHA1, source, destination, out bytesWritten);

    public static ValueTask<byte[]> HashDataAsync(Stream source, CancellationToken cancellationToken = default) =>
        CryptographicOperations.HashDataAsync(HashAlgorithmName.SHA1, source, cancellationToken);

    public static ValueTask<int> HashDataAsync(
        Stream source, Memory<byte> destination, CancellationToken cancellationToken = default) =>
        CryptographicOperations.HashDataAsync(HashAlgorithmName.SHA1, source, destination, cancellationToken);

    private sealed class Builtin : SHA1
    {
        private readonly IncrementalHash _hash = IncrementalHash.CreateHash(HashAlgorithmName.SHA1);

        public override void Initialize() => _hash.Reset();

        protected override void HashCore(byte[] array, int ibStart, int cbSize) =>
            _hash.AppendData(array, ibStart, cbSize);

        protected override byte[] HashFinal() => _hash.GetHashAndReset();
    }
}
