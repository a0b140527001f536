using System.Threading;
using System.Threading.Tasks;

namespace System.IO.Compression;

/// <summary>A file in a zip archive.</summary>
public class ZipArchiveEntry
{
    // Null for an entry that was already there.
    private readonly CompressionLevel? _level;
    private MemoryStream _edited;
    private bool _isWritten;

    internal ZipArchiveEntry(ZipArchive archive, ZipRecord record, CompressionLevel? level) =>
        (Archive, Record, _level) = (archive, record, level);

    public ZipArchive Archive { get; private set; }

    public string FullName => Record.Name;

    public string Name => Path.GetFileName(FullName);

    public long Length => Record.Length;

    public long CompressedLength => Record.CompressedLength;

    public uint Crc32 => Record.Crc;

    public bool IsEncrypted => (Record.Flags & ZipRecord.Encrypted) != 0;

    [AllowNull]
    public string Comment
    {
        get => Record.Comment;
        set => Record.Comment = value ?? "";
    }

    public int ExternalAttributes
    {
        get => Record.Attributes;
        set => Record.Attributes = value;
    }

    public DateTimeOffset LastWriteTime
    {
        get => Record.Time;
        set
        {
            Archive.Unless(ZipArchiveMode.Read);
            Record.Time = ZipRecord.Representable(value.DateTime) == value.DateTime
                ? value.DateTime
                : throw new ArgumentOutOfRangeException(nameof(value));
        }
    }

    internal ZipRecord Record { get; }

    public Stream Open()
    {
        switch (Archive?.Mode ?? throw new InvalidOperationException("The entry has been deleted."))
        {
            case ZipArchiveMode.Read:
                return Decompressed();
            case ZipArchiveMode.Create:
                Stream contents = _isWritten
                    ? throw new IOException("A new entry can be opened only once.")
                    : Archive.Unless(ZipArchiveMode.Read).Begin(Record, _level.Value);
                _isWritten = true;
                return contents;
            default:
                var editable = new MemoryStream();
                (_edited != null ? new MemoryStream(_edited.ToArray()) : _level == null ? Decompressed() : Stream.Null)
                    .CopyTo(editable);
                editable.Position = 0;
                return _edited = editable;
        }
    }

    public Task<Stream> OpenAsync(CancellationToken cancellationToken = default) =>
        Completed.Run(Open, cancellationToken);

    public void Delete()
    {
        Archive?.Unless(ZipArchiveMode.Read).Unless(ZipArchiveMode.Create).Remove(this);
        Archive = null;
    }

    public override string ToString() => FullName;

    internal void Save()
    {
        if (_edited != null)
        {
            using Stream contents = Archive.Begin(Record, _level ?? CompressionLevel.Optimal);
            contents.Write(_edited.ToArray());
        }
        else if (!_isWritten)
        {
            Archive.Put(Record, _level == null ? Raw() : Stream.Null);
        }
    }

    private StreamWindow Raw() => new(Archive.Source, Record.SkipLocal(Archive.Source), Record.CompressedLength);

    // No more comes out than the directory promises, however much the data would inflate to.
    private Stream Decompressed() => Record.Method switch
    {
        ZipRecord.Stored when !IsEncrypted => Raw(),
        ZipRecord.Deflated when !IsEncrypted =>
            new StreamWindow(new DeflateStream(Raw(), CompressionMode.Decompress), 0, Length),
        _ => throw new InvalidDataException($"'{FullName}' is encrypted, or packed by a method other than Deflate."),
    };
}
