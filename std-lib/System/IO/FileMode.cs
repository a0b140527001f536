namespace System.IO;

/// <summary>How a file is opened.</summary>
public enum FileMode
{
    CreateNew = 1,
    Create,
    Open,
    OpenOrCreate,
    Truncate,
    Append,
}
