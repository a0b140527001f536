using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace System.Security.Cryptography;

/// <summary>The message authentication code over SHA-256.</summary>
public class HMACSHA256 : HMAC
{
    public const int HashSizeInBytes = 32;
    public const int HashSizeInBits = 8 * HashSizeInBytes;

    public HMACSHA256() : this(RandomNumberGenerator.GetBytes(64))
    {
    }

    public HMACSHA256(byte[] key) =>
        (HashName, HashSizeValue, BlockSizeValue, Key) = (nameof(SHA256), HashSizeInBits, 64, key);

    public static byte[] HashData(byte[] key, byte[] source) =>
        CryptographicOperations.HmacData(HashAlgorithmName.SHA256, key, source);

    public static byte[] HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source) =>
        CryptographicOperations.HmacData(HashAlgorithmName.SHA256, key, source);

    public static byte[] HashData(ReadOnlySpan<byte> key, Stream source) =>
        CryptographicOperations.HmacData(HashAlgorithmName.SHA256, key, source);

    public static int HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination) =>
        CryptographicOperations.HmacData(HashAlgorithmName.SHA256, key, source, destination);

    public static int HashData(ReadOnlySpan<byte> key, Stream source, Span<byte> destination) =>
        CryptographicOperations.HmacData(HashAlgorithmName.SHA256, key, source, destination);

    public static bool TryHashData(
        ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        CryptographicOperations.TryHmacData(HashAlgorithmName.SHA256, key, source, destination, out bytesWritten);

    public static ValueTask<byte[]> HashDataAsync(
        ReadOnlyMemory<byte> key, Stream source, CancellationToken cancellationToken = default) =>
        CryptographicOperations.HmacDataAsync(HashAlgorithmName.SHA256, key, source, cancellationToken);

    public static ValueTask<int> HashDataAsync(
        ReadOnlyMemory<byte> key, Stream source, Memory<byte> destination,
        CancellationToken cancellationToken = default) =>
        CryptographicOperations.HmacDataAsync(HashAlgorithmName.SHA256, key, source, destination, cancellationToken);

    public static byte[] HashData(byte[] key, Stream source) =>
        CryptographicOperations.HmacData(HashAlgorithmName.SHA256, key, source);

    public static ValueTask<byte[]> HashDataAsync(
        byte[] key, Stream source, CancellationToken cancellationToken = default) =>
        CryptographicOperations.HmacDataAsync(HashAlgorithmName.SHA256, key, source, cancellationToken);
}
