namespace System;

/// <summary>How much of a URI is escaped.</summary>
public enum UriFormat
{
    UriEscaped = 1,
    Unescaped,
    SafeUnescaped,
}
