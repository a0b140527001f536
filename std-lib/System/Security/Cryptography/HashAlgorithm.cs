using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace System.Security.Cryptography;

/// <summary>A hash function.</summary>
public abstract class HashAlgorithm : ICryptoTransform
{
    internal const int BlockLength = 16384;
    protected int HashSizeValue;
    protected internal byte[]? HashValue;
    protected int State;
    private bool _isDisposed;

    public virtual int HashSize => HashSizeValue;

    public virtual bool CanReuseTransform => true;

    public virtual bool CanTransformMultipleBlocks => true;

    public virtual int InputBlockSize => 1;

    public virtual int OutputBlockSize => 1;

    public virtual byte[]? Hash =>
        State == 0
            ? (byte[])HashValue?.Clone()
            : throw new CryptographicException("The last block has not been given yet.");

    public abstract void Initialize();

    public byte[] ComputeHash(byte[] buffer) => ComputeHash(buffer, 0, buffer?.Length ?? 0);

    public byte[] ComputeHash(byte[] buffer, int offset, int count)
    {
        TransformBlock(buffer, offset, count, null, 0);
        return Finish();
    }

    public byte[] ComputeHash(Stream inputStream)
    {
        var buffer = new byte[BlockLength];
        while (inputStream.Read(buffer, 0, buffer.Length) is > 0 and int count)
            HashCore(buffer, 0, count);

        return Finish();
    }

    public Task<byte[]> ComputeHashAsync(Stream inputStream, CancellationToken cancellationToken = default) =>
        Task.Run(() => ComputeHash(inputStream), cancellationToken);

    public bool TryComputeHash(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten)
    {
        ObjectDisposedException.ThrowIf(_isDisposed, this);
        bytesWritten = 0;
        if (destination.Length < HashSizeValue / 8)
            return false;

        HashCore(source);
        bool fits = TryHashFinal(destination, out bytesWritten);
        Initialize();
        return fits;
    }

    public int TransformBlock(
        byte[] inputBuffer, int inputOffset, int inputCount, byte[]? outputBuffer, int outputOffset)
    {
        Span<byte> input = Require.Segment(inputBuffer, inputOffset, inputCount, "buffer");
        State = 1;
        HashCore(inputBuffer, inputOffset, inputCount);
        if (outputBuffer != null)
            input.CopyTo(outputBuffer.AsSpan(outputOffset));

        return inputCount;
    }

    public byte[] TransformFinalBlock(byte[] inputBuffer, int inputOffset, int inputCount)
    {
        ComputeHash(inputBuffer, inputOffset, inputCount);
        return inputBuffer[inputOffset..(inputOffset + inputCount)];
    }

    public void Clear() => Dispose();

    public void Dispose() => Dispose(true);

    protected abstract void HashCore(byte[] array, int ibStart, int cbSize);

    protected virtual void HashCore(ReadOnlySpan<byte> source) => HashCore(source.ToArray(), 0, source.Length);

    protected abstract byte[] HashFinal();

    protected virtual bool TryHashFinal(Span<byte> destination, out int bytesWritten) =>
        IncrementalHash.TryCopy(HashFinal(), destination, out bytesWritten);

    protected virtual void Dispose(bool disposing) => _isDisposed = true;

    private byte[] Finish()
    {
        ObjectDisposedException.ThrowIf(_isDisposed, this);
        (HashValue, State) = (HashFinal(), 0);
        Initialize();
        return Hash;
    }
}
