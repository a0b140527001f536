using System.Collections.ObjectModel;
using System.Threading;
using System.Threading.Tasks;

namespace System.IO.Compression;

/// <summary>A package of compressed files in the zip format.</summary>
public class ZipArchive : IDisposable, IAsyncDisposable
{
    private readonly Stream _stream;
    private readonly bool _leavesOpen;
    private readonly Encoding _names;
    private readonly List<ZipArchiveEntry> _entries = new();
    private readonly Dictionary<string, ZipArchiveEntry> _byName = new();
    private readonly ZipOutput _output;
    private ZipOutput _openEntry;
    private bool _isDisposed;

    public ZipArchive(Stream stream) : this(stream, ZipArchiveMode.Read)
    {
    }

    public ZipArchive(Stream stream, ZipArchiveMode mode) : this(stream, mode, false)
    {
    }

    public ZipArchive(Stream stream, ZipArchiveMode mode, bool leaveOpen) : this(stream, mode, leaveOpen, null)
    {
    }

    public ZipArchive(Stream stream, ZipArchiveMode mode, bool leaveOpen, Encoding? entryNameEncoding)
    {
        Require.NotNull(stream, nameof(stream));
        if ((mode != ZipArchiveMode.Create && !stream.CanRead) || (mode != ZipArchiveMode.Read && !stream.CanWrite)
            || (mode == ZipArchiveMode.Update && !stream.CanSeek))
            throw new ArgumentException($"The stream cannot do all that the mode {mode} needs.");

        (_stream, Mode, _leavesOpen, _names, _output) =
            (stream, mode, leaveOpen, entryNameEncoding ?? Encoding.UTF8, new(stream));
        Source =
            mode == ZipArchiveMode.Update || (mode == ZipArchiveMode.Read && !stream.CanSeek) ? Copy(stream) : stream;
        if (mode == ZipArchiveMode.Create || (mode == ZipArchiveMode.Update && Source.Length == 0))
            return;

        (List<ZipRecord> records, Comment) = ZipDirectory.Read(Source, _names);
        records.ForEach(record => Add(new ZipArchiveEntry(this, record, null)));
    }

    public ZipArchiveMode Mode { get; }

    [AllowNull]
    public string Comment
    {
        get => field ?? "";
        set;
    }

    public ReadOnlyCollection<ZipArchiveEntry> Entries => Unless(ZipArchiveMode.Create)._entries.AsReadOnly();

    /// <summary>The archive as it was when it was opened.</summary>
    internal Stream Source { get; }

    public static Task<ZipArchive> CreateAsync(
        Stream stream, ZipArchiveMode mode, bool leaveOpen, Encoding? entryNameEncoding,
        CancellationToken cancellationToken = default) =>
        Completed.Run(() => new ZipArchive(stream, mode, leaveOpen, entryNameEncoding), cancellationToken);

    public ZipArchiveEntry? GetEntry(string entryName) =>
        Unless(ZipArchiveMode.Create)._byName.GetValueOrDefault(entryName);

    public ZipArchiveEntry CreateEntry(string entryName) => CreateEntry(entryName, CompressionLevel.Optimal);

    public ZipArchiveEntry CreateEntry(string entryName, CompressionLevel compressionLevel)
    {
        ArgumentException.ThrowIfNullOrEmpty(entryName);
        int mode = entryName.EndsWith('/') ? ZipRecord.Folder | 0b111_101_101 : ZipRecord.RegularFile | 0b110_100_100;
        return Unless(ZipArchiveMode.Read)
            .Add(
                new(
                    this, new ZipRecord { Name = entryName, Time = DateTime.Now, Attributes = mode << 16 },
                    compressionLevel));
    }

    public void Dispose() => Dispose(true);

    public ValueTask DisposeAsync() => DisposeAsyncCore();

    internal ZipArchive Unless(ZipArchiveMode mode)
    {
        ObjectDisposedException.ThrowIf(_isDisposed, this);
        return Mode != mode ? this : throw new NotSupportedException($"This cannot be done in the mode {mode}.");
    }

    internal void Remove(ZipArchiveEntry entry)
    {
        _entries.Remove(entry);
        _byName.Remove(entry.FullName);
    }

    /// <summary>Starts an entry, whose sizes follow its data since the stream may be unable to go back.</summary>
    internal Stream Begin(ZipRecord record, CompressionLevel level)
    {
        if (_openEntry?.CanWrite == true)
            throw new IOException("Another entry is still being written.");

        (record.Flags, record.Method) = (ZipRecord.SizesFollow, ZipRecord.Deflated);
        (record.Crc, record.Length, record.CompressedLength) = (0, 0, 0);
        long start = WriteHeader(record);
        return _openEntry = new ZipOutput(new DeflateStream(_output, level, leaveOpen: true), contents =>
        {
            (record.Crc, record.Length, record.CompressedLength) =
                (contents.Checksum, contents.Written, _output.Written - start);
            record.WriteSizes(new BinaryWriter(_output));
        });
    }

    /// <summary>Writes an entry whose data is already in its final form.</summary>
    internal void Put(ZipRecord record, Stream data)
    {
        record.Flags &= ZipRecord.Encrypted;
        WriteHeader(record);
        data.CopyTo(_output);
    }

    protected virtual ValueTask DisposeAsyncCore() => new(Completed.Run(Dispose));

    protected virtual void Dispose(bool disposing)
    {
        if (_isDisposed)
            return;

        _isDisposed = true;
        using (_leavesOpen ? null : _stream)
        {
            if (Mode == ZipArchiveMode.Read)
                return;

            _openEntry?.Dispose();
            if (Mode == ZipArchiveMode.Update)
                _stream.SetLength(0);

            _entries.ForEach(entry => entry.Save());
            ZipDirectory.Write(_output, _entries.ConvertAll(entry => entry.Record), Comment, _names);
            _stream.Flush();
        }
    }

    private static MemoryStream Copy(Stream stream)
    {
        var copy = new MemoryStream();
        if (stream.CanSeek)
            stream.Position = 0;

        stream.CopyTo(copy);
        return copy;
    }

    private ZipArchiveEntry Add(ZipArchiveEntry entry)
    {
        _entries.Add(entry);
        _byName.TryAdd(entry.FullName, entry);
        return entry;
    }

    private long WriteHeader(ZipRecord record)
    {
        record.Offset = _output.Written;
        record.WriteLocal(new BinaryWriter(_output), _names);
        return _output.Written;
    }
}
