namespace System.IO;

/// <summary>What others may do with a file while it is open. Only <see cref="None"/> keeps them out.</summary>
[Flags]
public enum FileShare
{
    None = 0,
    Read = 1,
    Write = 2,
    ReadWrite = 3,
    Delete = 4,
    Inheritable = 16,
}
