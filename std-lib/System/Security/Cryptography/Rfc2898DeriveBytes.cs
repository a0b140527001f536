using System.Buffers.Binary;

namespace System.Security.Cryptography;

/// <summary>Stretches a password into a key, by PBKDF2 (RFC 8018).</summary>
public class Rfc2898DeriveBytes
{
    private Rfc2898DeriveBytes()
    {
    }

    public static byte[] Pbkdf2(
        string password, byte[] salt, int iterations, HashAlgorithmName hashAlgorithm, int outputLength) =>
        Pbkdf2(Encoding.UTF8.GetBytes(password), salt, iterations, hashAlgorithm, outputLength);

    public static byte[] Pbkdf2(
        byte[] password, byte[] salt, int iterations, HashAlgorithmName hashAlgorithm, int outputLength) =>
        Pbkdf2(
            Require.Elements(password, nameof(password)), Require.Elements(salt, nameof(salt)), iterations,
            hashAlgorithm, outputLength);

    public static byte[] Pbkdf2(
        ReadOnlySpan<char> password, ReadOnlySpan<byte> salt, int iterations, HashAlgorithmName hashAlgorithm,
        int outputLength) => Pbkdf2(password.ToString(), salt.ToArray(), iterations, hashAlgorithm, outputLength);

    public static byte[] Pbkdf2(
        ReadOnlySpan<byte> password, ReadOnlySpan<byte> salt, int iterations, HashAlgorithmName hashAlgorithm,
        int outputLength)
    {
        var key = new byte[Require.NotNegative(outputLength, nameof(outputLength))];
        Pbkdf2(password, salt, key, iterations, hashAlgorithm);
        return key;
    }

    public static void Pbkdf2(
        ReadOnlySpan<char> password, ReadOnlySpan<byte> salt, Span<byte> destination, int iterations,
        HashAlgorithmName hashAlgorithm) =>
        Pbkdf2(password, salt, iterations, hashAlgorithm, destination.Length).CopyTo(destination);

    public static void Pbkdf2(
        ReadOnlySpan<byte> password, ReadOnlySpan<byte> salt, Span<byte> destination, int iterations,
        HashAlgorithmName hashAlgorithm)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(iterations);
        IncrementalHash function = IncrementalHash.CreateHMAC(hashAlgorithm, password);
        destination.Clear();
        for (int block = 1; !destination.IsEmpty; block++)
        {
            byte[] link = [.. salt, .. BitConverter.GetBytes(BinaryPrimitives.ReverseEndianness(block))];
            int length = Math.Min(destination.Length, function.HashLengthInBytes);
            for (int round = 0; round < iterations; round++)
            {
                link = function.With(link).GetHashAndReset();
                for (int i = 0; i < length; i++)
                    destination[i] ^= link[i];
            }

            destination = destination[length..];
        }
    }
}
