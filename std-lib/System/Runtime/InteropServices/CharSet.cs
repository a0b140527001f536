namespace System.Runtime.InteropServices;

/// <summary>The encoding of the strings that native code sees.</summary>
public enum CharSet
{
    None = 1,
    Ansi,
    Unicode,
    Auto,
}
