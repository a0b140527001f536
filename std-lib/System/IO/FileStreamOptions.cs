namespace System.IO;

/// <summary>How to open a file.</summary>
public sealed class FileStreamOptions
{
    public FileMode Mode { get; set; } = FileMode.Open;

    public FileAccess Access { get; set; } = FileAccess.Read;

    public FileShare Share { get; set; } = FileShare.Read;

    public FileOptions Options { get; set; }

    public long PreallocationSize { get; set; }

    public int BufferSize { get; set; } = FileStream.DefaultBufferSize;

    public UnixFileMode? UnixCreateMode { get; set; }

    internal void Validate()
    {
        Require.InRange((int)Mode, (int)FileMode.CreateNew, (int)FileMode.Append, "mode");
        Require.InRange((int)Access, (int)FileAccess.Read, (int)FileAccess.ReadWrite, "access");
        Require.NotNegative(BufferSize, "bufferSize");
        Require.NotNegative(PreallocationSize, "preallocationSize");
        if (Mode == FileMode.Append
            ? Access != FileAccess.Write
            : Access == FileAccess.Read && Mode is not (FileMode.Open or FileMode.OpenOrCreate))
            Throw.Argument($"The mode {Mode} does not go with the access {Access}.", "access");
    }
}
