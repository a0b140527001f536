namespace System;

/// <summary>Which collection to ask about.</summary>
public enum GCKind
{
    Any,
    Ephemeral,
    FullBlocking,
    Background,
}
