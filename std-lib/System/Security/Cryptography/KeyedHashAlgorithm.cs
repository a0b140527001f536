namespace System.Security.Cryptography;

/// <summary>A hash function that takes a key.</summary>
public abstract class KeyedHashAlgorithm : HashAlgorithm
{
    protected byte[] KeyValue;

    public virtual byte[] Key
    {
        get => (byte[])KeyValue.Clone();
        set
        {
            KeyValue = Require.Elements(value, "key").ToArray();
            Initialize();
        }
    }
}
