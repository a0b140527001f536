namespace System.Security.Cryptography;

/// <summary>The message authentication code over SHA-384.</summary>
public class HMACSHA384 : HMAC
{
    public HMACSHA384(byte[] key) : base(HashAlgorithmName.SHA384, key)
    {
    }

    public static byte[] HashData(byte[] key, byte[] source) => new HMACSHA384(key).ComputeHash(source);

    public static byte[] HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source) =>
        IncrementalHash.Of(HashAlgorithmName.SHA384, key.ToArray(), source);
}
