namespace System.IO.Compression;

/// <summary>What may be done with an archive.</summary>
public enum ZipArchiveMode
{
    Read,
    Create,
    Update,
}
