namespace System;

/// <summary>The base of the data that events carry.</summary>
public class EventArgs
{
    public static readonly EventArgs Empty = new();
}
