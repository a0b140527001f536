namespace System.Runtime.InteropServices;

/// <summary>The encoding of the strings of a <see cref="LibraryImportAttribute"/> method.</summary>
public enum StringMarshalling
{
    Custom,
    Utf8,
    Utf16,
}
