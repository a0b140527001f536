namespace System.Buffers;

/// <summary>A set of values to search for.</summary>
public class SearchValues<T> where T : IEquatable<T>
{
    private readonly HashSet<T> _values;

    internal SearchValues(ReadOnlySpan<T> values)
    {
        _values = new HashSet<T>(values.ToArray());
    }

    public bool Contains(T value) => _values.Contains(value);
}

/// <summary>Creates sets of values to search for.</summary>
public static class SearchValues
{
    public static SearchValues<char> Create(ReadOnlySpan<char> values) => new(values);

    public static SearchValues<byte> Create(ReadOnlySpan<byte> values) => new(values);
}
