using Microsoft.Win32.SafeHandles;

namespace System.IO;

/// <summary>
/// The unbuffered bytes of an open file. It keeps its own position, which saves a call for each seek.
/// </summary>
internal sealed class DescriptorStream(SafeFileHandle file, FileAccess access) : SpanStream
{
    // Negative for a pipe or a terminal.
    private long _position = DescriptorCalls.Position(file.Descriptor);

    // What was in the file before it was opened for appending is out of reach.
    private long _appendStart;

    public override bool CanRead => !file.IsClosed && (access & FileAccess.Read) != 0;

    public override bool CanWrite => !file.IsClosed && (access & FileAccess.Write) != 0;

    public override bool CanSeek => !file.IsClosed && _position >= 0;

    public override long Length => Seekable().Status.Length;

    public override long Position
    {
        get
        {
            Seekable();
            return _position;
        }
        set
        {
            Seekable();
            _position = Reachable(value);
        }
    }

    public override int Read(Span<byte> buffer) => Advance(Able(CanRead, "read").Read(buffer, _position));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        Able(CanWrite, "write").Write(buffer, _position);
        Advance(buffer.Length);
    }

    public override void SetLength(long value)
    {
        RandomAccess.SetLength(Able(CanWrite && CanSeek, "change its length"), Reachable(value));
        _position = Math.Min(_position, value);
    }

    public void StartAppending()
    {
        if (CanSeek)
            _position = _appendStart = Length;
    }

    /// <summary>The handle, at this stream's position.</summary>
    public SafeFileHandle Expose()
    {
        if (CanSeek)
            DescriptorCalls.SetPosition(file.Descriptor, _position);

        return file;
    }

    protected override void Dispose(bool disposing) => file.Dispose();

    private SafeFileHandle Seekable() => Able(CanSeek, "seek");

    private SafeFileHandle Able(bool isAble, string action) =>
        isAble
            ? file
            : throw (file.IsClosed ? new ObjectDisposedException(null, "The file is closed.") : Unsupported(action));

    private long Reachable(long value) =>
        Require.NotNegative(value, nameof(value)) >= _appendStart
            ? value
            : throw new IOException("A file that is open for appending cannot go back over what it held.");

    private int Advance(int count)
    {
        _position += _position >= 0 ? count : 0;
        return count;
    }
}
