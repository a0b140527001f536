namespace System;

/// <summary>Whether a time is local, universal or neither.</summary>
public enum DateTimeKind
{
    Unspecified,
    Utc,
    Local,
}
