namespace System.Security.Cryptography;

/// <summary>A hash function that takes a key.</summary>
public abstract class KeyedHashAlgorithm : HashAlgorithm
{
    private protected KeyedHashAlgorithm(IncrementalHash hash) : base(hash)
    {
    }
}
