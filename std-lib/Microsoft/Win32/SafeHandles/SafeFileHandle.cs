using System;
using System.IO;

namespace Microsoft.Win32.SafeHandles;

/// <summary>Owns the descriptor of an open file.</summary>
public sealed class SafeFileHandle : SafeHandleZeroOrMinusOneIsInvalid
{
    // Flags of open(2).
    private const int Create = 0x40;
    private const int Exclusive = 0x80;
    private const int Synchronous = 0x101000;
    private const UnixFileMode ReadAndWriteForAll = (UnixFileMode)0b110_110_110;
    private FileOptions _options;

    public SafeFileHandle() : this(-1, true)
    {
    }

    public SafeFileHandle(IntPtr preexistingHandle, bool ownsHandle) : base(ownsHandle) => SetHandle(preexistingHandle);

    public bool IsAsync => _options.HasFlag(FileOptions.Asynchronous);

    public override bool IsInvalid => handle < 0;

    internal string Path { get; private set; }

    internal int Descriptor => IsClosed ? throw new ObjectDisposedException(null, "The file is closed.") : (int)handle;

    /// <summary>A path that leads to this very file.</summary>
    internal string Alias => $"/proc/self/fd/{Descriptor}";

    internal FileStatus Status
    {
        get
        {
            Check(DescriptorCalls.Status(Descriptor, out FileStatus status));
            return status;
        }
    }

    internal static SafeFileHandle Open(string path, FileStreamOptions options)
    {
        options.Validate();
        path = System.IO.Path.GetFullPath(path);
        int flags = (options.Mode == FileMode.CreateNew ? Exclusive : 0)
            | (options.Mode is FileMode.Open or FileMode.Truncate ? 0 : Create)
            | (options.Options < 0 ? Synchronous : 0);
        long descriptor =
            DescriptorCalls.Open(path, options.Access, flags, options.UnixCreateMode ?? ReadAndWriteForAll);
        var file = new SafeFileHandle((IntPtr)FileSystem.Check(descriptor, path), true) { Path = path };
        try
        {
            file.Prepare(options);
            return file;
        }
        catch
        {
            file.Dispose();
            throw;
        }
    }

    /// <summary>Also keeps the finalizer from closing the file during the call whose result this is.</summary>
    internal long Check(long result)
    {
        GC.KeepAlive(this);
        return FileSystem.Check(result, Path);
    }

    internal int Read(Span<byte> buffer, long position) =>
        (int)Check(DescriptorCalls.Read(Descriptor, ref buffer._reference, buffer.Length, position));

    internal void Write(ReadOnlySpan<byte> buffer, long position) =>
        Check(DescriptorCalls.Write(Descriptor, ref buffer._reference, buffer.Length, position));

    protected override bool ReleaseHandle()
    {
        if (_options.HasFlag(FileOptions.DeleteOnClose))
            FileCalls.Delete(Path);

        DescriptorCalls.Close((int)handle);
        return true;
    }

    // The file is emptied only once it is known that nobody has it locked. A file system may have no locks at all.
    private void Prepare(FileStreamOptions options)
    {
        FileStatus status = Status;
        if (status.IsDirectory)
            Check(FileSystem.IsADirectory);
        if (status.IsRegular && DescriptorCalls.Lock(Descriptor, options.Share == FileShare.None) == FileSystem.Busy)
            Check(FileSystem.Busy);
        if (options.Mode is FileMode.Create or FileMode.Truncate && status.IsRegular && status.Length > 0)
            RandomAccess.SetLength(this, 0);

        _options = options.Options;
    }
}
