namespace System;

// Searches that take a comparer, for which null means the default.
public static partial class MemoryExtensions
{
    public static int IndexOfAny<T>(
        this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T>? comparer = null) =>
        FirstMember(span, [value0, value1], comparer, isMember: true);

    public static int IndexOfAny<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T>? comparer = null) =>
        FirstMember(span, [value0, value1, value2], comparer, isMember: true);

    public static int IndexOfAny<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T>? comparer = null) =>
        FirstMember(span, values, comparer, isMember: true);

    public static int LastIndexOfAny<T>(
        this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T>? comparer = null) =>
        LastMember(span, [value0, value1], comparer, isMember: true);

    public static int LastIndexOfAny<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T>? comparer = null) =>
        LastMember(span, [value0, value1, value2], comparer, isMember: true);

    public static int LastIndexOfAny<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T>? comparer = null) =>
        LastMember(span, values, comparer, isMember: true);

    public static bool ContainsAny<T>(
        this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T>? comparer = null) =>
        span.IndexOfAny(value0, value1, comparer) >= 0;

    public static bool ContainsAny<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T>? comparer = null) =>
        span.IndexOfAny(value0, value1, value2, comparer) >= 0;

    public static bool ContainsAny<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T>? comparer = null) =>
        span.IndexOfAny(values, comparer) >= 0;

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T>? comparer = null) =>
        FirstMember(span, [value], comparer, isMember: false);

    public static int IndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T>? comparer = null) =>
        FirstMember(span, [value0, value1], comparer, isMember: false);

    public static int IndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T>? comparer = null) =>
        FirstMember(span, [value0, value1, value2], comparer, isMember: false);

    public static int IndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T>? comparer = null) =>
        FirstMember(span, values, comparer, isMember: false);

    public static int LastIndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, T value, IEqualityComparer<T>? comparer = null) =>
        LastMember(span, [value], comparer, isMember: false);

    public static int LastIndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T>? comparer = null) =>
        LastMember(span, [value0, value1], comparer, isMember: false);

    public static int LastIndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T>? comparer = null) =>
        LastMember(span, [value0, value1, value2], comparer, isMember: false);

    public static int LastIndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T>? comparer = null) =>
        LastMember(span, values, comparer, isMember: false);

    public static bool ContainsAnyExcept<T>(
        this ReadOnlySpan<T> span, T value, IEqualityComparer<T>? comparer = null) =>
        span.IndexOfAnyExcept(value, comparer) >= 0;

    public static bool ContainsAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T>? comparer = null) =>
        span.IndexOfAnyExcept(value0, value1, comparer) >= 0;

    public static bool ContainsAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T>? comparer = null) =>
        span.IndexOfAnyExcept(value0, value1, value2, comparer) >= 0;

    public static bool ContainsAnyExcept<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T>? comparer = null) =>
        span.IndexOfAnyExcept(values, comparer) >= 0;

    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T>? comparer = null) =>
        comparer == null ? Search.IndexOf(span, value) : FirstMember(span, [value], comparer, isMember: true);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T>? comparer = null) =>
        comparer == null ? Search.LastIndexOf(span, value) : LastMember(span, [value], comparer, isMember: true);

    public static bool Contains<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T>? comparer = null) =>
        span.IndexOf(value, comparer) >= 0;

    public static bool StartsWith<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T>? comparer = null) =>
        value.Length <= span.Length && span[..value.Length].SequenceEqual(value, comparer);

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T>? comparer = null) =>
        !span.IsEmpty && DefaultComparison.AreEqualBy(comparer, span[0], value);

    public static bool EndsWith<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T>? comparer = null) =>
        value.Length <= span.Length && span[^value.Length..].SequenceEqual(value, comparer);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T>? comparer = null) =>
        !span.IsEmpty && DefaultComparison.AreEqualBy(comparer, span[^1], value);

    public static int IndexOf<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T>? comparer = null)
    {
        for (int start = 0; start <= span.Length - value.Length; start++)
        {
            if (span[start..].StartsWith(value, comparer))
                return start;
        }

        return -1;
    }

    public static int LastIndexOf<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T>? comparer = null)
    {
        int start = Math.Max(span.Length - value.Length, -1);
        while (start >= 0 && !span[start..].StartsWith(value, comparer))
            start--;

        return start;
    }

    public static int Count<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T>? comparer = null)
    {
        if (comparer is null && VectorSearch.Serves<T>())
            return VectorSearch.Count(span, value);

        int count = 0;
        foreach (T item in span)
            count += DefaultComparison.AreEqualBy(comparer, item, value) ? 1 : 0;

        return count;
    }

    public static int Count<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T>? comparer = null)
    {
        int count = 0;
        for (; !value.IsEmpty && span.IndexOf(value, comparer) is >= 0 and int start; count++)
            span = span[(start + value.Length)..];

        return count;
    }

    public static int CountAny<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T>? comparer = null)
    {
        int count = 0;
        foreach (T item in span)
            count += values.Contains(item, comparer) ? 1 : 0;

        return count;
    }

    public static bool SequenceEqual<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> other, IEqualityComparer<T>? comparer = null) =>
        span.Length == other.Length
        && (comparer == null ? Search.AreEqual(span, other) : span.CommonPrefixLength(other, comparer) == span.Length);

    public static int SequenceCompareTo<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> other, IComparer<T>? comparer = null)
    {
        for (int i = 0; i < span.Length && i < other.Length; i++)
        {
            if (DefaultComparison.CompareBy(comparer, span[i], other[i]) is not 0 and int order)
                return order;
        }

        return span.Length - other.Length;
    }

    public static int CommonPrefixLength<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> other, IEqualityComparer<T>? comparer)
    {
        if (comparer is null && VectorSearch.Serves<T>())
            return VectorSearch.CommonPrefixLength(span, other);

        int length = 0;
        int limit = Math.Min(span.Length, other.Length);
        while (length < limit && DefaultComparison.AreEqualBy(comparer, span[length], other[length]))
            length++;

        return length;
    }

    public static void Replace<T>(
        this ReadOnlySpan<T> source, Span<T> destination, T oldValue, T newValue,
        IEqualityComparer<T>? comparer = null) =>
        ReplaceWhere(source, destination, item => DefaultComparison.AreEqualBy(comparer, item, oldValue), newValue);

    private static int FirstMember<T>(
        ReadOnlySpan<T> span, ReadOnlySpan<T> set, IEqualityComparer<T> comparer, bool isMember)
    {
        int index = 0;
        while (index < span.Length && IsMember(span[index], set, comparer) != isMember)
            index++;

        return index < span.Length ? index : -1;
    }

    private static int LastMember<T>(
        ReadOnlySpan<T> span, ReadOnlySpan<T> set, IEqualityComparer<T> comparer, bool isMember)
    {
        int index = span.Length - 1;
        while (index >= 0 && IsMember(span[index], set, comparer) != isMember)
            index--;

        return index;
    }

    private static bool IsMember<T>(T item, ReadOnlySpan<T> set, IEqualityComparer<T> comparer)
    {
        foreach (T member in set)
        {
            if (DefaultComparison.AreEqualBy(comparer, item, member))
                return true;
        }

        return false;
    }

    private static void ReplaceWhere<T>(ReadOnlySpan<T> source, Span<T> destination, Predicate<T> match, T newValue)
    {
        source.CopyTo(destination);
        foreach (ref T item in destination[..source.Length])
        {
            if (match(item))
                item = newValue;
        }
    }
}
