using System.Threading;

namespace System.Buffers;

/// <summary>Lends blocks of memory.</summary>
public abstract class MemoryPool<T> : IDisposable
{
    public static MemoryPool<T> Shared { get; } = new OverArrays();

    public abstract int MaxBufferSize { get; }

    public abstract IMemoryOwner<T> Rent(int minBufferSize = -1);

    public void Dispose() => Dispose(true);

    protected abstract void Dispose(bool disposing);

    private sealed class OverArrays : MemoryPool<T>
    {
        private const int DefaultBytes = 4096;

        public override int MaxBufferSize => Array.MaxLength;

        public override IMemoryOwner<T> Rent(int minBufferSize) =>
            new Loan(
                ArrayPool<T>.Shared.Rent(
                    minBufferSize == -1 ? 1 + (DefaultBytes - 1) / Unsafe.SizeOf<T>() : minBufferSize));

        // The arrays belong to a pool that outlives this one.
        protected override void Dispose(bool disposing)
        {
        }
    }

    private sealed class Loan(T[] array) : IMemoryOwner<T>
    {
        public Memory<T> Memory => array ?? throw new ObjectDisposedException(nameof(IMemoryOwner<T>));

        public void Dispose()
        {
            if (Interlocked.Exchange(ref array, null) is { } lent)
                ArrayPool<T>.Shared.Return(lent);
        }
    }
}
