namespace System.Collections.Concurrent;

/// <summary>Whether a partitioner may read ahead. None here does.</summary>
[Flags]
public enum EnumerablePartitionerOptions
{
    None = 0,
    NoBuffering = 1,
}
