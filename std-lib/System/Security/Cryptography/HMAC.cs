namespace System.Security.Cryptography;

/// <summary>A hash-based message authentication code.</summary>
public abstract class HMAC : KeyedHashAlgorithm
{
    private protected HMAC(HashAlgorithmName name, byte[] key) : base(IncrementalHash.CreateHMAC(name, key))
    {
    }
}
