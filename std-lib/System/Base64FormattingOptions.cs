namespace System;

/// <summary>Whether base 64 text is broken into lines.</summary>
[Flags]
public enum Base64FormattingOptions
{
    None = 0,
    InsertLineBreaks = 1,
}
