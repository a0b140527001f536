namespace System;

/// <summary>The searches that arrays, spans, strings and lists share.</summary>
internal static class Search
{
    // From this many bytes on, the C library's wider vectors repay the call.
    private const int LongComparison = 128;

    public static int IndexOf<T>(ReadOnlySpan<T> items, T value)
    {
        if (VectorSearch.Serves<T>())
            return VectorSearch.IndexOf(items, new VectorSearch.One<T>(value));

        for (int i = 0; i < items.Length; i++)
        {
            if (DefaultComparison.AreEqual(items[i], value))
                return i;
        }

        return -1;
    }

    public static int LastIndexOf<T>(ReadOnlySpan<T> items, T value)
    {
        if (VectorSearch.Serves<T>())
            return VectorSearch.LastIndexOf(items, new VectorSearch.One<T>(value));

        int index = items.Length - 1;
        while (index >= 0 && !DefaultComparison.AreEqual(items[index], value))
            index--;

        return index;
    }

    public static int IndexOfSequence<T>(ReadOnlySpan<T> items, ReadOnlySpan<T> sequence)
    {
        if (sequence.IsEmpty)
            return 0;
        if (VectorSearch.Serves<T>())
            return VectorSearch.IndexOfSequence(items, sequence);

        int starts = items.Length - sequence.Length + 1;
        for (int from = 0; from < starts; from++)
        {
            int skipped = IndexOf(items.Slice(from, starts - from), sequence[0]);
            if (skipped < 0)
                break;

            from += skipped;
            if (AreEqual(items.Slice(from, sequence.Length), sequence))
                return from;
        }

        return -1;
    }

    public static int LastIndexOfSequence<T>(ReadOnlySpan<T> items, ReadOnlySpan<T> sequence)
    {
        if (sequence.IsEmpty)
            return items.Length;
        int index = Math.Max(items.Length - sequence.Length + 1, 0);
        do
            index = LastIndexOf(items[..index], sequence[0]);
        while (index >= 0 && !AreEqual(items.Slice(index, sequence.Length), sequence));
        return index;
    }

    /// <summary>Finds the first element that is, or is not, one of a set.</summary>
    public static int IndexOfMembership<T>(ReadOnlySpan<T> items, ReadOnlySpan<T> set, bool isMember)
    {
        if (VectorSearch.Serves<T>() && set.Length is > 0 and <= VectorSearch.Few<T>.Most)
            return VectorSearch.IndexOf(items, new VectorSearch.Few<T>(set, isMember));

        for (int i = 0; i < items.Length; i++)
        {
            if ((IndexOf(set, items[i]) >= 0) == isMember)
                return i;
        }

        return -1;
    }

    public static int LastIndexOfMembership<T>(ReadOnlySpan<T> items, ReadOnlySpan<T> set, bool isMember)
    {
        if (VectorSearch.Serves<T>() && set.Length is > 0 and <= VectorSearch.Few<T>.Most)
            return VectorSearch.LastIndexOf(items, new VectorSearch.Few<T>(set, isMember));

        int index = items.Length - 1;
        while (index >= 0 && (IndexOf(set, items[index]) >= 0) != isMember)
            index--;

        return index;
    }

    public static int FindIndex<T>(ReadOnlySpan<T> items, Predicate<T> match)
    {
        Require.NotNull(match, nameof(match));
        for (int i = 0; i < items.Length; i++)
        {
            if (match(items[i]))
                return i;
        }

        return -1;
    }

    public static int FindLastIndex<T>(ReadOnlySpan<T> items, Predicate<T> match)
    {
        Require.NotNull(match, nameof(match));
        int index = items.Length - 1;
        while (index >= 0 && !match(items[index]))
            index--;

        return index;
    }

    public static bool TrueForAll<T>(ReadOnlySpan<T> items, Predicate<T> match)
    {
        Require.NotNull(match, nameof(match));
        foreach (T item in items)
        {
            if (!match(item))
                return false;
        }

        return true;
    }

    public static List<T> FindAll<T>(ReadOnlySpan<T> items, Predicate<T> match)
    {
        Require.NotNull(match, nameof(match));
        var found = new List<T>();
        foreach (T item in items)
        {
            if (match(item))
                found.Add(item);
        }

        return found;
    }

    public static T ItemOrDefault<T>(ReadOnlySpan<T> items, int index) => index < 0 ? default : items[index];

    /// <summary>Turns the result of a search of a slice into an index of the whole.</summary>
    public static int Offset(int found, int start) => found < 0 ? -1 : found + start;

    public static bool AreEqual<T>(ReadOnlySpan<T> left, ReadOnlySpan<T> right)
    {
        if (left.Length != right.Length)
            return false;
        if (VectorSearch.Serves<T>())
        {
            nuint size = (nuint)left.Length * (uint)Unsafe.SizeOf<T>();
            return size < LongComparison
                ? VectorSearch.CommonPrefixLength(left, right) == left.Length
                : Buffer.AreBytesEqual(
                    ref Unsafe.As<T, byte>(ref left._reference), ref Unsafe.As<T, byte>(ref right._reference), size);
        }

        for (int i = 0; i < left.Length; i++)
        {
            if (!DefaultComparison.AreEqual(left[i], Unsafe.Add(ref right._reference, i)))
                return false;
        }

        return true;
    }

    /// <summary>
    /// Finds a value in the sorted part of a span, or gives the complement of the index where it belongs.
    /// </summary>
    public static int Binary<T>(ReadOnlySpan<T> items, int start, int count, T value, IComparer<T> comparer)
    {
        ReadOnlySpan<T> part = items.Slice(start, count);
        try
        {
            int found = Binary(part, new Sought<T>(value, comparer));
            return found < 0 ? found - start : found + start;
        }
        catch (Exception failure)
        {
            throw Errors.NotComparable(failure);
        }
    }

    public static int Binary<T, TSought>(ReadOnlySpan<T> items, TSought sought) where TSought : IComparable<T>
    {
        int low = 0;
        int high = items.Length - 1;
        while (low <= high)
        {
            int middle = (low + high) >>> 1;
            int order = sought.CompareTo(items[middle]);
            if (order == 0)
                return middle;
            if (order > 0)
                low = middle + 1;
            else
                high = middle - 1;
        }

        return ~low;
    }

    private readonly struct Sought<T> : IComparable<T>
    {
        private readonly T _value;
        private readonly IComparer<T> _comparer;

        public Sought(T value, IComparer<T> comparer)
        {
            _value = value;
            _comparer = comparer;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public int CompareTo(T? other) => -Math.Sign(DefaultComparison.CompareBy(_comparer, other, _value));
    }
}
