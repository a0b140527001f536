namespace System.IO.Compression;

/// <summary>Whether a stream compresses or decompresses.</summary>
public enum CompressionMode
{
    Decompress,
    Compress,
}
