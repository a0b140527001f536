using System.Threading;
using System.Threading.Tasks;
using Microsoft.Win32.SafeHandles;

namespace System.IO;

/// <summary>Reads and writes an open file at stated offsets.</summary>
public static class RandomAccess
{
    public static long GetLength(SafeFileHandle handle) => handle.Status.Length;

    public static void SetLength(SafeFileHandle handle, long length) =>
        handle.Check(DescriptorCalls.SetLength(handle.Descriptor, Require.NotNegative(length, nameof(length))));

    public static void FlushToDisk(SafeFileHandle handle) =>
        handle.Check(handle.Status.IsRegular ? DescriptorCalls.Synchronize(handle.Descriptor) : 0);

    public static int Read(SafeFileHandle handle, Span<byte> buffer, long fileOffset) =>
        handle.Read(buffer, Require.NotNegative(fileOffset, nameof(fileOffset)));

    public static long Read(SafeFileHandle handle, IReadOnlyList<Memory<byte>> buffers, long fileOffset)
    {
        long total = 0;
        foreach (Memory<byte> buffer in buffers)
            total += Read(handle, buffer.Span, fileOffset + total);

        return total;
    }

    public static void Write(SafeFileHandle handle, ReadOnlySpan<byte> buffer, long fileOffset) =>
        handle.Write(buffer, Require.NotNegative(fileOffset, nameof(fileOffset)));

    public static void Write(SafeFileHandle handle, IReadOnlyList<ReadOnlyMemory<byte>> buffers, long fileOffset)
    {
        foreach (ReadOnlyMemory<byte> buffer in buffers)
        {
            Write(handle, buffer.Span, fileOffset);
            fileOffset += buffer.Length;
        }
    }

    public static ValueTask<int> ReadAsync(
        SafeFileHandle handle, Memory<byte> buffer, long fileOffset, CancellationToken cancellationToken = default) =>
        new(Completed.Run(() => Read(handle, buffer.Span, fileOffset), cancellationToken));

    public static ValueTask<long> ReadAsync(
        SafeFileHandle handle, IReadOnlyList<Memory<byte>> buffers, long fileOffset,
        CancellationToken cancellationToken = default) =>
        new(Completed.Run(() => Read(handle, buffers, fileOffset), cancellationToken));

    public static ValueTask WriteAsync(
        SafeFileHandle handle, ReadOnlyMemory<byte> buffer, long fileOffset,
        CancellationToken cancellationToken = default) =>
        new(Completed.Run(() => Write(handle, buffer.Span, fileOffset), cancellationToken));

    public static ValueTask WriteAsync(
        SafeFileHandle handle, IReadOnlyList<ReadOnlyMemory<byte>> buffers, long fileOffset,
        CancellationToken cancellationToken = default) =>
        new(Completed.Run(() => Write(handle, buffers, fileOffset), cancellationToken));
}
