namespace System;

/// <summary>A place where each thread keeps a value of its own.</summary>
public sealed class LocalDataStoreSlot
{
    internal LocalDataStoreSlot()
    {
    }

    internal Threading.ThreadLocal<object> Values { get; } = new();
}
