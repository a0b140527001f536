using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace System.Security.Cryptography;

/// <summary>Hashes in one call, and operations whose timing does not give secrets away.</summary>
public static class CryptographicOperations
{
    public static bool FixedTimeEquals(ReadOnlySpan<byte> left, ReadOnlySpan<byte> right)
    {
        int difference = left.Length ^ right.Length;
        for (int i = 0; i < left.Length && i < right.Length; i++)
            difference |= left[i] ^ right[i];

        return difference == 0;
    }

    public static void ZeroMemory(Span<byte> buffer) => buffer.Clear();

    public static byte[] HashData(HashAlgorithmName hashAlgorithm, byte[] source) =>
        IncrementalHash.CreateHash(hashAlgorithm).With(Require.Elements(source, nameof(source))).GetHashAndReset();

    public static byte[] HashData(HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> source) =>
        IncrementalHash.CreateHash(hashAlgorithm).With(source).GetHashAndReset();

    public static byte[] HashData(HashAlgorithmName hashAlgorithm, Stream source) =>
        IncrementalHash.CreateHash(hashAlgorithm).With(source).GetHashAndReset();

    public static int HashData(HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> source, Span<byte> destination) =>
        IncrementalHash.CreateHash(hashAlgorithm).With(source).GetHashAndReset(destination);

    public static int HashData(HashAlgorithmName hashAlgorithm, Stream source, Span<byte> destination) =>
        IncrementalHash.CreateHash(hashAlgorithm).With(source).GetHashAndReset(destination);

    public static bool TryHashData(
        HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        IncrementalHash.CreateHash(hashAlgorithm).With(source).TryGetHashAndReset(destination, out bytesWritten);

    public static async ValueTask<byte[]> HashDataAsync(
        HashAlgorithmName hashAlgorithm, Stream source, CancellationToken cancellationToken = default) =>
        (await IncrementalHash.CreateHash(hashAlgorithm).WithAsync(source, cancellationToken).ConfigureAwait(false))
            .GetHashAndReset();

    public static async ValueTask<int> HashDataAsync(
        HashAlgorithmName hashAlgorithm, Stream source, Memory<byte> destination,
        CancellationToken cancellationToken = default) =>
        (await IncrementalHash.CreateHash(hashAlgorithm).WithAsync(source, cancellationToken).ConfigureAwait(false))
            .GetHashAndReset(destination.Span);

    public static byte[] HmacData(HashAlgorithmName hashAlgorithm, byte[] key, byte[] source) =>
        IncrementalHash.CreateHMAC(hashAlgorithm, key).With(Require.Elements(source, nameof(source))).GetHashAndReset();

    public static byte[] HmacData(HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> key, ReadOnlySpan<byte> source) =>
        IncrementalHash.CreateHMAC(hashAlgorithm, key).With(source).GetHashAndReset();

    public static byte[] HmacData(HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> key, Stream source) =>
        IncrementalHash.CreateHMAC(hashAlgorithm, key).With(source).GetHashAndReset();

    public static int HmacData(
        HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination) =>
        IncrementalHash.CreateHMAC(hashAlgorithm, key).With(source).GetHashAndReset(destination);

    public static int HmacData(
        HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> key, Stream source, Span<byte> destination) =>
        IncrementalHash.CreateHMAC(hashAlgorithm, key).With(source).GetHashAndReset(destination);

    public static byte[] HmacData(HashAlgorithmName hashAlgorithm, byte[] key, Stream source) =>
        IncrementalHash.CreateHMAC(hashAlgorithm, key).With(source).GetHashAndReset();

    public static bool TryHmacData(
        HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination,
        out int bytesWritten) =>
        IncrementalHash.CreateHMAC(hashAlgorithm, key).With(source).TryGetHashAndReset(destination, out bytesWritten);

    public static async ValueTask<byte[]> HmacDataAsync(
        HashAlgorithmName hashAlgorithm, ReadOnlyMemory<byte> key, Stream source,
        CancellationToken cancellationToken = default) =>
        (await IncrementalHash.CreateHMAC(hashAlgorithm, key.Span).WithAsync(source, cancellationToken)
            .ConfigureAwait(false)).GetHashAndReset();

    public static async ValueTask<int> HmacDataAsync(
        HashAlgorithmName hashAlgorithm, ReadOnlyMemory<byte> key, Stream source, Memory<byte> destination,
        CancellationToken cancellationToken = default) =>
        (await IncrementalHash.CreateHMAC(hashAlgorithm, key.Span).WithAsync(source, cancellationToken)
            .ConfigureAwait(false)).GetHashAndReset(destination.Span);

    public static async ValueTask<byte[]> HmacDataAsync(
        HashAlgorithmName hashAlgorithm, byte[] key, Stream source, CancellationToken cancellationToken = default) =>
        (await IncrementalHash.CreateHMAC(hashAlgorithm, key).WithAsync(source, cancellationToken)
            .ConfigureAwait(false))
            .GetHashAndReset();
}
