using System.IO;

namespace System.Security.Cryptography;

/// <summary>A hash function.</summary>
public abstract class HashAlgorithm : IDisposable
{
    private readonly IncrementalHash _hash;

    private protected HashAlgorithm(IncrementalHash hash)
    {
        _hash = hash;
    }

    public virtual int HashSize => 8 * _hash.HashLengthInBytes;

    public byte[] ComputeHash(byte[] buffer) => ComputeHash(buffer, 0, buffer?.Length ?? 0);

    public byte[] ComputeHash(byte[] buffer, int offset, int count)
    {
        _hash.AppendData(buffer, offset, count);
        return _hash.GetHashAndReset();
    }

    public byte[] ComputeHash(Stream inputStream)
    {
        var buffer = new byte[16384];
        for (int count; (count = inputStream.Read(buffer, 0, buffer.Length)) > 0;)
            _hash.AppendData(buffer, 0, count);

        return _hash.GetHashAndReset();
    }

    public void Dispose() => _hash.Dispose();
}
