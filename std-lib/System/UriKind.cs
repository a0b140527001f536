namespace System;

/// <summary>Whether a URI must be absolute, must be relative, or may be either.</summary>
public enum UriKind
{
    RelativeOrAbsolute,
    Absolute,
    Relative,
}
