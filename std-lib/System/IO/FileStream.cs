namespace System.IO;

/// <summary>The bytes of a file. Readers and writers buffer; this stream does not.</summary>
public class FileStream : Stream
{
    private readonly FileAccess _access;
    private int _descriptor = -1;

    public FileStream(string path, FileMode mode)
        : this(path, mode, mode == FileMode.Append ? FileAccess.Write : FileAccess.ReadWrite)
    {
    }

    public FileStream(string path, FileMode mode, FileAccess access)
    {
        Require.InRange((int)mode, (int)FileMode.CreateNew, (int)FileMode.Append, nameof(mode));
        if (access == FileAccess.Read && mode is not (FileMode.Open or FileMode.OpenOrCreate))
            Throw.Argument("The mode needs write access.", nameof(access));

        Name = Path.GetFullPath(path);
        _access = access;
        _descriptor = (int)FileSystem.Check(FileSystem.Open(path, mode, access), path);
        if (mode == FileMode.Append && CanSeek)
            Seek(0, SeekOrigin.End);
    }

    public FileStream(string path, FileMode mode, FileAccess access, FileShare share) : this(path, mode, access)
    {
    }

    internal FileStream(int descriptor, FileAccess access)
    {
        Name = "[Unknown]";
        _descriptor = descriptor;
        _access = access;
    }

    ~FileStream() => Dispose(false);

    public virtual string Name { get; }

    public override bool CanRead => _descriptor >= 0 && (_access & FileAccess.Read) != 0;

    public override bool CanWrite => _descriptor >= 0 && (_access & FileAccess.Write) != 0;

    public override bool CanSeek => _descriptor >= 0 && FileSystem.Seek(_descriptor, 0, SeekOrigin.Current) >= 0;

    public override long Position
    {
        get => Seek(0, SeekOrigin.Current);
        set => Seek(Require.NotNegative(value, nameof(value)), SeekOrigin.Begin);
    }

    public override long Length
    {
        get
        {
            long position = Position;
            long length = Seek(0, SeekOrigin.End);
            Position = position;
            return length;
        }
    }

    public override int Read(byte[] buffer, int offset, int count) =>
        (int)FileSystem.Check(
            FileSystem.Read(
                DescriptorFor(FileAccess.Read),
                ref Require.Segment(buffer, offset, count, nameof(buffer))._reference,
                count),
            Name);

    public override void Write(byte[] buffer, int offset, int count) =>
        FileSystem.Check(
            FileSystem.Write(
                DescriptorFor(FileAccess.Write),
                ref Require.Segment(buffer, offset, count, nameof(buffer))._reference,
                count),
            Name);

    public override long Seek(long offset, SeekOrigin origin) =>
        FileSystem.Check(FileSystem.Seek(DescriptorFor(_access), offset, origin), Name);

    public override void SetLength(long value)
    {
        FileSystem.Check(
            FileSystem.SetLength(DescriptorFor(FileAccess.Write), Require.NotNegative(value, nameof(value))), Name);
        Position = Math.Min(Position, value);
    }

    public override void Flush() => DescriptorFor(_access);

    protected override void Dispose(bool disposing)
    {
        if (_descriptor >= 0)
            FileSystem.Close(_descriptor);

        _descriptor = -1;
    }

    private int DescriptorFor(FileAccess access)
    {
        ObjectDisposedException.ThrowIf(_descriptor < 0, this);
        return (_access & access) != 0 ? _descriptor : throw Unsupported(access == FileAccess.Read ? "read" : "write");
    }
}
