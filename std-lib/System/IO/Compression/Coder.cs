using System.Threading;

namespace System.IO.Compression;

/// <summary>The work of the compression streams: it pushes bytes through a native coder.</summary>
internal sealed class Coder
{
    public enum Format
    {
        Deflate,
        ZLib,
        GZip,
    }

    private const int Decompress = -1;

    private readonly Format _format;
    private readonly bool _leavesOpen;
    private readonly byte[] _input;
    private nint _handle;
    private ArraySegment<byte> _output;
    private bool _isDrained;

    public Coder(Stream stream, Format format, CompressionMode mode, CompressionLevel level, bool leaveOpen)
    {
        Require.NotNull(stream, nameof(stream));
        Stream = stream;
        Compresses = mode == CompressionMode.Compress;
        if (!(Compresses ? stream.CanWrite : stream.CanRead))
            Throw.Argument("The stream does not go in that direction.", nameof(stream));

        (_format, _leavesOpen) = (format, leaveOpen);
        _input = new byte[Compresses ? 0 : 4096];
        _handle = Create(format, !Compresses ? Decompress : level switch
        {
            CompressionLevel.Fastest => 1,
            CompressionLevel.NoCompression => 0,
            CompressionLevel.SmallestSize => 9,
            _ => 6,
        });
    }

    ~Coder() => Free(_handle);

    public Stream Stream { get; }

    public bool Compresses { get; }

    public bool IsOpen => _handle != 0;

    public int Read(Span<byte> buffer)
    {
        RequireDirection(false);
        while (_output.Count == 0 && !_isDrained)
        {
            int read = Stream.Read(_input, 0, _input.Length);
            _isDrained = read == 0;
            _output = Decode(_input.AsSpan(0, read));

            // The gzip decoder compares checksums only when a byte follows. To finish it would also refuse a stream
            // that has only been flushed.
            if (_isDrained && _format == Format.GZip)
                Decode([0]);
        }

        int count = Math.Min(buffer.Length, _output.Count);
        _output.AsSpan(0, count).CopyTo(buffer);
        _output = _output.Slice(count);
        return count;
    }

    public void Write(ReadOnlySpan<byte> buffer)
    {
        RequireDirection(true);
        if (!buffer.IsEmpty)
            Stream.Write(Push(_handle, ref buffer._reference, buffer.Length));
    }

    public void Flush()
    {
        if (!Compresses)
            return;

        RequireDirection(true);
        Stream.Write(Push(_handle, ref Unsafe.NullRef<byte>(), 0));
        Stream.Flush();
    }

    public void Close()
    {
        if (!IsOpen)
            return;
        if (Compresses)
            Stream.Write(Finish(_handle));

        Free(Interlocked.Exchange(ref _handle, 0));
        if (!_leavesOpen)
            Stream.Close();
    }

    private byte[] Decode(ReadOnlySpan<byte> bytes) =>
        Push(_handle, ref bytes._reference, bytes.Length)
            ?? throw new InvalidDataException("The compressed data is damaged.");

    private void RequireDirection(bool compresses)
    {
        ObjectDisposedException.ThrowIf(!IsOpen, this);
        if (compresses != Compresses)
            throw new InvalidOperationException("The stream goes in the other direction.");
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern nint Create(Format format, int level);

    /// <summary>
    /// Feeds the coder, or flushes it if given nothing, and returns what it has produced, or null for bad data.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern byte[] Push(nint coder, ref byte bytes, int count);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern byte[] Finish(nint coder);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Free(nint coder);
}
