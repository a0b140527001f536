namespace System.IO;

/// <summary>What <c>stat</c> says of a file. The default value stands for a missing one.</summary>
[StructLayout(LayoutKind.Sequential)]
internal readonly struct FileStatus
{
    private const int KindMask = 0xF000;
    private const int DirectoryKind = 0x4000;
    private const int RegularKind = 0x8000;
    public readonly long Length;
    private readonly long _accessed;
    private readonly long _modified;
    private readonly long _changed;
    private readonly ulong _device;
    private readonly ulong _inode;
    private readonly int _mode;
    public readonly uint Owner;

    public bool Exists => _mode != 0;

    public bool IsDirectory => (_mode & KindMask) == DirectoryKind;

    public bool IsRegular => (_mode & KindMask) == RegularKind;

    public UnixFileMode Permissions => (UnixFileMode)(_mode & ~KindMask);

    public DateTime Accessed => TimeOf(_accessed);

    public DateTime Modified => TimeOf(_modified);

    public DateTime Created => TimeOf(Math.Min(_modified, _changed));

    public bool IsSameFileAs(FileStatus other) => Exists && _device == other._device && _inode == other._inode;

    private DateTime TimeOf(long ticks) =>
        Exists ? DateTime.UnixEpoch.AddTicks(ticks) : new DateTime(1601, 1, 1, 0, 0, 0, DateTimeKind.Utc);
}
