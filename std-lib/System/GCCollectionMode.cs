namespace System;

/// <summary>How insistent a request for a collection is. Every request is obeyed.</summary>
public enum GCCollectionMode
{
    Default,
    Forced,
    Optimized,
    Aggressive,
}
