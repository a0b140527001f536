namespace System.Security.Cryptography;

/// <summary>The message authentication code over SHA-1.</summary>
public class HMACSHA1 : HMAC
{
    public HMACSHA1(byte[] key) : base(HashAlgorithmName.SHA1, key)
    {
    }

    public static byte[] HashData(byte[] key, byte[] source) => new HMACSHA1(key).ComputeHash(source);

    public static byte[] HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source) =>
        IncrementalHash.Of(HashAlgorithmName.SHA1, key.ToArray(), source);
}
