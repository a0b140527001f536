namespace System.Security.Cryptography;

/// <summary>The message authentication code over SHA-512.</summary>
public class HMACSHA512 : HMAC
{
    public HMACSHA512(byte[] key) : base(HashAlgorithmName.SHA512, key)
    {
    }

    public static byte[] HashData(byte[] key, byte[] source) => new HMACSHA512(key).ComputeHash(source);

    public static byte[] HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source) =>
        IncrementalHash.Of(HashAlgorithmName.SHA512, key.ToArray(), source);
}
