namespace System.Collections.ObjectModel;

/// <summary>Creates read-only collections.</summary>
public static class ReadOnlyCollection
{
    public static ReadOnlyCollection<T> CreateCollection<T>(params ReadOnlySpan<T> values) => new(values.ToArray());

    public static ReadOnlySet<T> CreateSet<T>(params ReadOnlySpan<T> values) => new(new HashSet<T>(values.ToArray()));
}
