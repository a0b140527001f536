namespace System.Security.Cryptography;

/// <summary>A hash-based message authentication code.</summary>
public abstract class HMAC : KeyedHashAlgorithm
{
    private IncrementalHash _hash;

    public string HashName { get; set; }

    protected int BlockSizeValue { get; set; } = 64;

    private IncrementalHash Started => _hash ??= IncrementalHash.CreateHMAC(new(HashName), KeyValue);

    public override void Initialize() => _hash = null;

    protected override void HashCore(byte[] rgb, int ib, int cb) => Started.AppendData(rgb, ib, cb);

    protected override byte[] HashFinal() => Started.GetHashAndReset();
}
