namespace System.Security.Cryptography;

/// <summary>The message authentication code over SHA-256.</summary>
public class HMACSHA256 : HMAC
{
    public HMACSHA256(byte[] key) : base(HashAlgorithmName.SHA256, key)
    {
    }

    public static byte[] HashData(byte[] key, byte[] source) => new HMACSHA256(key).ComputeHash(source);

    public static byte[] HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source) =>
        IncrementalHash.Of(HashAlgorithmName.SHA256, key.ToArray(), source);
}
