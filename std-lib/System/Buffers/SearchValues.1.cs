namespace System.Buffers;

/// <summary>A set of values to search for.</summary>
public class SearchValues<T> where T : IEquatable<T>?
{
    private const int TableSize = 256;
    private readonly HashSet<T> _values;

    // Answers for bytes and the commonest characters without hashing.
    private readonly bool[] _table = new bool[TableSize];

    internal SearchValues(ReadOnlySpan<T> values, IEqualityComparer<T> comparer = null)
    {
        _values = new HashSet<T>(values.ToArray(), comparer);
        foreach (T value in values)
        {
            if (CodeOf(value) < TableSize)
                _table[CodeOf(value)] = true;
        }
    }

    public bool Contains(T value) => CodeOf(value) < TableSize ? _table[CodeOf(value)] : _values.Contains(value);

    internal int IndexIn(ReadOnlySpan<T> span, bool isMember)
    {
        for (int index = 0; index < span.Length; index++)
        {
            if (Contains(span[index]) == isMember)
                return index;
        }

        return -1;
    }

    internal int LastIndexIn(ReadOnlySpan<T> span, bool isMember)
    {
        int index = span.Length - 1;
        while (index >= 0 && Contains(span[index]) != isMember)
            index--;

        return index;
    }

    private static int CodeOf(T value) =>
        typeof(T) == typeof(char)
            ? Unsafe.As<T, char>(ref value)
            : typeof(T) == typeof(byte) ? Unsafe.As<T, byte>(ref value) : TableSize;
}
