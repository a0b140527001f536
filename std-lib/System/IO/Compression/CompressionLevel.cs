namespace System.IO.Compression;

/// <summary>The balance between speed and size.</summary>
public enum CompressionLevel
{
    Optimal,
    Fastest,
    NoCompression,
    SmallestSize,
}
