using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace System.Security.Cryptography;

/// <summary>Hashes data that arrives in pieces, with or without a key (RFC 2104).</summary>
public sealed class IncrementalHash : IDisposable
{
    private const int StateSize = 256;
    private const byte InnerPad = 0x36;
    private const byte OuterPad = 0x5C;

    // The natives keep the state of a hasher, which is plain data, in this array.
    private byte[] _state = new byte[StateSize];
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
            _ => throw new CryptographicException($"The hash function '{name}' is not supported."),
        };
        if (key != null)
        {
            _key = new byte[HashLengthInBytes > 32 ? 128 : 64];
            (key.Length > _key.Length ? CryptographicOperations.HashData(name, key) : key).CopyTo(_key, 0);
        }

        Restart(InnerPad);
    }

    public HashAlgorithmName AlgorithmName { get; }

    public int HashLengthInBytes { get; }

    private byte[] State => _state ?? throw new ObjectDisposedException(nameof(IncrementalHash));

    public static IncrementalHash CreateHash(HashAlgorithmName hashAlgorithm) => new(hashAlgorithm, null);

    public static IncrementalHash CreateHMAC(HashAlgorithmName hashAlgorithm, byte[] key)
    {
        Require.NotNull(key, nameof(key));
        return new IncrementalHash(hashAlgorithm, key);
    }

    public static IncrementalHash CreateHMAC(HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> key) =>
        new(hashAlgorithm, key.ToArray());

    public void AppendData(byte[] data) => AppendData(Require.Elements(data, nameof(data)));

    public void AppendData(byte[] data, int offset, int count) =>
        AppendData(Require.Segment(data, offset, count, nameof(data)));

    public void AppendData(ReadOnlySpan<byte> data) =>
        Update(HashLengthInBytes, ref State[0], ref data._reference, data.Length);

    public byte[] GetHashAndReset()
    {
        var hash = new byte[HashLengthInBytes];
        Finish(hash.Length, ref State[0], ref hash[0]);
        if (_key != null)
        {
            Restart(OuterPad);
            AppendData(hash);
            Finish(hash.Length, ref State[0], ref hash[0]);
        }

        Restart(InnerPad);
        return hash;
    }

    public int GetHashAndReset(Span<byte> destination) =>
        TryGetHashAndReset(destination, out int length)
            ? length
            : throw new ArgumentException("The destination is too short.", nameof(destination));

    public void Dispose()
    {
        CryptographicOperations.ZeroMemory(_state);
        _state = null;
    }

    public bool TryGetHashAndReset(Span<byte> destination, out int bytesWritten)
    {
        bytesWritten = 0;
        return destination.Length >= HashLengthInBytes && TryCopy(GetHashAndReset(), destination, out bytesWritten);
    }

    public byte[] GetCurrentHash() => Clone().GetHashAndReset();

    public int GetCurrentHash(Span<byte> destination) => Clone().GetHashAndReset(destination);

    public bool TryGetCurrentHash(Span<byte> destination, out int bytesWritten) =>
        Clone().TryGetHashAndReset(destination, out bytesWritten);

    public IncrementalHash Clone()
    {
        var copy = (IncrementalHash)MemberwiseClone();
        copy._state = [.. State];
        return copy;
    }

    internal void Reset() => Restart(InnerPad);

    internal static bool TryCopy(ReadOnlySpan<byte> hash, Span<byte> destination, out int length)
    {
        length = hash.TryCopyTo(destination) ? hash.Length : 0;
        return length > 0;
    }

    internal IncrementalHash With(ReadOnlySpan<byte> data)
    {
        AppendData(data);
        return this;
    }

    internal IncrementalHash With(Stream source)
    {
        Require.NotNull(source, nameof(source));
        var buffer = new byte[HashAlgorithm.BlockLength];
        while (source.Read(buffer, 0, buffer.Length) is > 0 and int count)
            AppendData(buffer, 0, count);

        return this;
    }

    internal Task<IncrementalHash> WithAsync(Stream source, CancellationToken cancellation) =>
        Task.Run(() => With(source), cancellation);

    private void Restart(byte pad)
    {
        Start(HashLengthInBytes, ref State[0]);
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
