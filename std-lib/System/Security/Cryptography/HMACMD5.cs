namespace System.Security.Cryptography;

/// <summary>The message authentication code over MD5.</summary>
public class HMACMD5 : HMAC
{
    public HMACMD5(byte[] key) : base(HashAlgorithmName.MD5, key)
    {
    }

    public static byte[] HashData(byte[] key, byte[] source) => new HMACMD5(key).ComputeHash(source);

    public static byte[] HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source) =>
        IncrementalHash.Of(HashAlgorithmName.MD5, key.ToArray(), source);
}
