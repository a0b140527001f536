namespace System.Security.Cryptography;

/// <summary>Hashes data that arrives in pieces, with or without a key (RFC 2104).</summary>
public sealed class IncrementalHash : IDisposable
{
    private const int StateSize = 256;
    private const byte InnerPad = 0x36;
    private const byte OuterPad = 0x5C;

    // The natives keep the state of a hasher, which is plain data, in this array.
    private readonly byte[] _state = new byte[StateSize];
    private readonly byte[] _key;

    private IncrementalHash(HashAlgorithmName name, byte[] key)
    {
        AlgorithmName = name;
        HashLengthInBytes = name.Name switch
        {
            "MD5" => 16,
            "SHA1" => 20,
            "SHA256" => 32,
            "SHA384" => 48,
            "SHA512" => 64,
            _ => throw Errors.UnknownOption("hashAlgorithm"),
        };
        if (key != null)
        {
            _key = new byte[HashLengthInBytes > 32 ? 128 : 64];
            (key.Length > _key.Length ? Of(name, null, key) : key).CopyTo(_key, 0);
        }

        Restart(InnerPad);
    }

    public HashAlgorithmName AlgorithmName { get; }

    public int HashLengthInBytes { get; }

    public static IncrementalHash CreateHash(HashAlgorithmName hashAlgorithm) => new(hashAlgorithm, null);

    public static IncrementalHash CreateHMAC(HashAlgorithmName hashAlgorithm, byte[] key)
    {
        Require.NotNull(key, nameof(key));
        return new IncrementalHash(hashAlgorithm, key);
    }

    public void AppendData(byte[] data) => AppendData(Require.Elements(data, nameof(data)));

    public void AppendData(byte[] data, int offset, int count) =>
        AppendData(Require.Segment(data, offset, count, nameof(data)));

    public void AppendData(ReadOnlySpan<byte> data) =>
        Update(HashLengthInBytes, ref _state[0], ref data._reference, data.Length);

    public byte[] GetHashAndReset()
    {
        var hash = new byte[HashLengthInBytes];
        Finish(hash.Length, ref _state[0], ref hash[0]);
        if (_key != null)
        {
            Restart(OuterPad);
            AppendData(hash);
            Finish(hash.Length, ref _state[0], ref hash[0]);
        }

        Restart(InnerPad);
        return hash;
    }

    public void Dispose() => Restart(InnerPad);

    internal static byte[] Of(HashAlgorithmName name, byte[] key, ReadOnlySpan<byte> data)
    {
        var hash = new IncrementalHash(name, key);
        hash.AppendData(data);
        return hash.GetHashAndReset();
    }

    private void Restart(byte pad)
    {
        Start(HashLengthInBytes, ref _state[0]);
        if (_key != null)
            AppendData(Array.ConvertAll(_key, part => (byte)(part ^ pad)));
    }

    // The length of its result tells each function from the others.
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Start(int length, ref byte state);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Update(int length, ref byte state, ref byte data, int count);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Finish(int length, ref byte state, ref byte hash);
}
