using Microsoft.Win32.SafeHandles;

namespace System.IO;

/// <summary>The bytes of a file.</summary>
public class FileStream : Stream
{
    internal const int DefaultBufferSize = 4096;
    private readonly SafeFileHandle _file;
    private readonly DescriptorStream _unbuffered;
    private readonly Stream _stream;

    public FileStream(string path, FileMode mode)
        : this(path, mode, mode == FileMode.Append ? FileAccess.Write : FileAccess.ReadWrite)
    {
    }

    public FileStream(string path, FileMode mode, FileAccess access) : this(path, mode, access, FileShare.Read)
    {
    }

    public FileStream(string path, FileMode mode, FileAccess access, FileShare share)
        : this(path, mode, access, share, DefaultBufferSize)
    {
    }

    public FileStream(string path, FileMode mode, FileAccess access, FileShare share, int bufferSize)
        : this(path, mode, access, share, bufferSize, false)
    {
    }

    public FileStream(string path, FileMode mode, FileAccess access, FileShare share, int bufferSize, bool useAsync)
        : this(path, mode, access, share, bufferSize, useAsync ? FileOptions.Asynchronous : FileOptions.None)
    {
    }

    public FileStream(
        string path, FileMode mode, FileAccess access, FileShare share, int bufferSize, FileOptions options)
        : this(
            path,
            new FileStreamOptions
            {
                Mode = mode,
                Access = access,
                Share = share,
                BufferSize = bufferSize,
                Options = options
            })
    {
    }

    public FileStream(string path, FileStreamOptions options)
        : this(SafeFileHandle.Open(path, options), options.Access, options.BufferSize)
    {
        if (options.Mode == FileMode.Append)
            _unbuffered.StartAppending();
    }

    public FileStream(SafeFileHandle handle, FileAccess access) : this(handle, access, DefaultBufferSize)
    {
    }

    public FileStream(SafeFileHandle handle, FileAccess access, int bufferSize, bool isAsync)
        : this(handle, access, bufferSize)
    {
    }

    public FileStream(SafeFileHandle handle, FileAccess access, int bufferSize)
    {
        _file = handle.IsInvalid ? throw new ArgumentException("The handle is not valid.", nameof(handle)) : handle;
        _unbuffered = new DescriptorStream(handle, access);
        _stream = bufferSize > 1 ? new BufferedStream(_unbuffered, bufferSize) : _unbuffered;
    }

    public virtual string Name => _file.Path ?? "[Unknown]";

    public virtual bool IsAsync => _file.IsAsync;

    public virtual SafeFileHandle SafeFileHandle
    {
        get
        {
            Flush();
            return _unbuffered.Expose();
        }
    }

    public override bool CanRead => _unbuffered.CanRead;

    public override bool CanWrite => _unbuffered.CanWrite;

    public override bool CanSeek => _unbuffered.CanSeek;

    public override long Length => _stream.Length;

    public override long Position
    {
        get => _stream.Position;
        set => _stream.Position = value;
    }

    private bool IsDerived => GetType() != typeof(FileStream);

    public override int Read(byte[] buffer, int offset, int count) => _stream.Read(buffer, offset, count);

    public override int Read(Span<byte> buffer) => IsDerived ? base.Read(buffer) : _stream.Read(buffer);

    public override int ReadByte() => _stream.ReadByte();

    public override void Write(byte[] buffer, int offset, int count) => _stream.Write(buffer, offset, count);

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (IsDerived)
            base.Write(buffer);
        else
            _stream.Write(buffer);
    }

    public override void WriteByte(byte value) => _stream.WriteByte(value);

    public override long Seek(long offset, SeekOrigin origin) => _stream.Seek(offset, origin);

    public override void SetLength(long value) => _stream.SetLength(value);

    public override void Flush() => Flush(false);

    public virtual void Flush(bool flushToDisk)
    {
        ObjectDisposedException.ThrowIf(_file.IsClosed, this);
        _stream.Flush();
        if (flushToDisk)
            RandomAccess.FlushToDisk(_file);
    }

    public virtual void Lock(long position, long length) =>
        LockRange(CanWrite ? DescriptorCalls.RangeLock.Exclusive : DescriptorCalls.RangeLock.Shared, position, length);

    public virtual void Unlock(long position, long length) =>
        LockRange(DescriptorCalls.RangeLock.None, position, length);

    protected override void Dispose(bool disposing) => _stream.Dispose();

    private void LockRange(DescriptorCalls.RangeLock kind, long position, long length)
    {
        Require.NotNegative(position | length, nameof(position));
        _file.Check(DescriptorCalls.LockRange(_file.Descriptor, kind, position, length));
    }
}
