namespace System;

/// <summary>Searches, compares and reorders the elements of spans.</summary>
public static partial class MemoryExtensions
{
    public static Span<T> AsSpan<T>(this T[] array) => new(array);

    public static Span<T> AsSpan<T>(this T[] array, int start) => new Span<T>(array).Slice(start);

    public static Span<T> AsSpan<T>(this T[] array, int start, int length) => new(array, start, length);

    public static Span<T> AsSpan<T>(this T[] array, Index startIndex) =>
        array.AsSpan(startIndex.GetOffset(array?.Length ?? 0));

    public static Span<T> AsSpan<T>(this T[] array, Range range)
    {
        (int Offset, int Length) part = range.GetOffsetAndLength(array?.Length ?? 0);
        return new Span<T>(array, part.Offset, part.Length);
    }

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment) => segment;

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, int start) => segment.AsSpan().Slice(start);

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, int start, int length) =>
        segment.AsSpan().Slice(start, length);

    public static Memory<T> AsMemory<T>(this T[] array) => new(array);

    public static Memory<T> AsMemory<T>(this T[] array, int start) => new Memory<T>(array).Slice(start);

    public static Memory<T> AsMemory<T>(this T[] array, int start, int length) => new(array, start, length);

    public static void CopyTo<T>(this T[] source, Span<T> destination) =>
        new ReadOnlySpan<T>(source).CopyTo(destination);

    public static void Reverse<T>(this Span<T> span)
    {
        for (int low = 0, high = span.Length - 1; low < high; low++, high--)
        {
            T first = span[low];
            span[low] = span[high];
            span[high] = first;
        }
    }

    public static void Replace<T>(this Span<T> span, T oldValue, T newValue) where T : IEquatable<T>
    {
        foreach (ref T item in span)
        {
            if (DefaultComparison.AreEqual(item, oldValue))
                item = newValue;
        }
    }

    public static void Sort<T>(this Span<T> span) => Sorting.Sort(span, (IComparer<T>)null);

    public static void Sort<T, TComparer>(this Span<T> span, TComparer comparer) where TComparer : IComparer<T> =>
        Sorting.Sort(span, comparer);

    public static void Sort<T>(this Span<T> span, Comparison<T> comparison) => Sorting.Sort(span, comparison);

    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items)
    {
        if (keys.Length != items.Length)
            Throw.Argument("The keys and the items differ in length.", null);

        Sorting.Sort(keys, items, null);
    }

    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        Search.IndexOf(span, value);

    public static int IndexOf<T>(this Span<T> span, T value) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).IndexOf(value);

    public static int IndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        Search.IndexOfSequence(span, value);

    public static int IndexOf<T>(this Span<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).IndexOf(value);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        Search.LastIndexOf(span, value);

    public static int LastIndexOf<T>(this Span<T> span, T value) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).LastIndexOf(value);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        Search.LastIndexOfSequence(span, value);

    public static int LastIndexOf<T>(this Span<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).LastIndexOf(value);

    public static bool Contains<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        Search.IndexOf(span, value) >= 0;

    public static bool Contains<T>(this Span<T> span, T value) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).Contains(value);

    public static bool Contains<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null)
    {
        foreach (T item in span)
        {
            if (DefaultComparison.AreEqualBy(comparer, item, value))
                return true;
        }

        return false;
    }

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        span.IndexOfAny(new[] { value0, value1 });

    public static int IndexOfAny<T>(this Span<T> span, T value0, T value1) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).IndexOfAny(value0, value1);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) where T : IEquatable<T> =>
        span.IndexOfAny(new[] { value0, value1, value2 });

    public static int IndexOfAny<T>(this Span<T> span, T value0, T value1, T value2) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).IndexOfAny(value0, value1, value2);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        Search.IndexOfMembership(span, values, true);

    public static int IndexOfAny<T>(this Span<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).IndexOfAny(values);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        Search.LastIndexOfMembership(span, values, true);

    public static int LastIndexOfAny<T>(this Span<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).LastIndexOfAny(values);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        span.IndexOfAnyExcept(new ReadOnlySpan<T>(in value));

    public static int IndexOfAnyExcept<T>(this Span<T> span, T value) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).IndexOfAnyExcept(value);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        Search.IndexOfMembership(span, values, false);

    public static int IndexOfAnyExcept<T>(this Span<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).IndexOfAnyExcept(values);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        span.LastIndexOfAnyExcept(new ReadOnlySpan<T>(in value));

    public static int LastIndexOfAnyExcept<T>(this Span<T> span, T value) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).LastIndexOfAnyExcept(value);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values)
        where T : IEquatable<T> =>
        Search.LastIndexOfMembership(span, values, false);

    public static int LastIndexOfAnyExcept<T>(this Span<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).LastIndexOfAnyExcept(values);

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        span.IndexOfAny(values) >= 0;

    public static bool ContainsAny<T>(this Span<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).ContainsAny(values);

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        span.IndexOfAny(value0, value1) >= 0;

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2)
        where T : IEquatable<T> =>
        span.IndexOfAny(value0, value1, value2) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values)
        where T : IEquatable<T> =>
        span.IndexOfAnyExcept(values) >= 0;

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        span.LastIndexOfAny(new[] { value0, value1 });

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        span.IndexOfAnyExcept(value) >= 0;

    public static bool ContainsAnyExcept<T>(this Span<T> span, T value) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).ContainsAnyExcept(value);

    public static int IndexOfAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T>
    {
        for (int i = 0; i < span.Length; i++)
        {
            if (lowInclusive.CompareTo(span[i]) <= 0 && highInclusive.CompareTo(span[i]) >= 0)
                return i;
        }

        return -1;
    }

    public static int IndexOfAnyInRange<T>(this Span<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> =>
        ((ReadOnlySpan<T>)span).IndexOfAnyInRange(lowInclusive, highInclusive);

    public static int Count<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T>
    {
        int count = 0;
        foreach (T item in span)
            count += DefaultComparison.AreEqual(item, value) ? 1 : 0;

        return count;
    }

    public static int Count<T>(this Span<T> span, T value) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).Count(value);

    public static bool SequenceEqual<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) where T : IEquatable<T> =>
        Search.AreEqual(span, other);

    public static bool SequenceEqual<T>(this Span<T> span, ReadOnlySpan<T> other) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).SequenceEqual(other);

    public static bool SequenceEqual<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> other, IEqualityComparer<T> comparer = null)
    {
        if (span.Length != other.Length)
            return false;

        for (int i = 0; i < span.Length; i++)
        {
            if (!DefaultComparison.AreEqualBy(comparer, span[i], other[i]))
                return false;
        }

        return true;
    }

    public static bool SequenceEqual<T>(
        this Span<T> span, ReadOnlySpan<T> other, IEqualityComparer<T> comparer = null) =>
        ((ReadOnlySpan<T>)span).SequenceEqual(other, comparer);

    public static int SequenceCompareTo<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) where T : IComparable<T>
    {
        int common = span.CommonPrefixLength(other);
        return common < span.Length && common < other.Length
            ? DefaultComparison.Compare(span[common], other[common])
            : span.Length - other.Length;
    }

    public static int SequenceCompareTo<T>(this Span<T> span, ReadOnlySpan<T> other) where T : IComparable<T> =>
        ((ReadOnlySpan<T>)span).SequenceCompareTo(other);

    public static int CommonPrefixLength<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other)
    {
        int length = 0;
        while (length < span.Length && length < other.Length && DefaultComparison.AreEqual(span[length], other[length]))
            length++;

        return length;
    }

    public static int CommonPrefixLength<T>(this Span<T> span, ReadOnlySpan<T> other) =>
        ((ReadOnlySpan<T>)span).CommonPrefixLength(other);

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        value.Length <= span.Length && Search.AreEqual(span.Slice(0, value.Length), value);

    public static bool StartsWith<T>(this Span<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).StartsWith(value);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        value.Length <= span.Length && Search.AreEqual(span.Slice(span.Length - value.Length), value);

    public static bool EndsWith<T>(this Span<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        ((ReadOnlySpan<T>)span).EndsWith(value);

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        !span.IsEmpty && DefaultComparison.AreEqual(span[0], value);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        !span.IsEmpty && DefaultComparison.AreEqual(span[span.Length - 1], value);

    public static bool Overlaps<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other)
    {
        nint distance = Unsafe.ByteOffset(in span._reference, in other._reference);
        nint size = Unsafe.SizeOf<T>();
        return !span.IsEmpty && !other.IsEmpty && distance < span.Length * size && -distance < other.Length * size;
    }

    public static bool Overlaps<T>(this Span<T> span, ReadOnlySpan<T> other) => ((ReadOnlySpan<T>)span).Overlaps(other);

    public static int BinarySearch<T, TComparable>(this ReadOnlySpan<T> span, TComparable comparable)
        where TComparable : IComparable<T> =>
        Search.Binary(span, comparable);

    public static int BinarySearch<T, TComparable>(this Span<T> span, TComparable comparable)
        where TComparable : IComparable<T> =>
        ((ReadOnlySpan<T>)span).BinarySearch(comparable);

    public static int BinarySearch<T, TComparer>(this ReadOnlySpan<T> span, T value, TComparer comparer)
        where TComparer : IComparer<T> =>
        Search.Binary(span, 0, span.Length, value, comparer);

    public static int BinarySearch<T, TComparer>(this Span<T> span, T value, TComparer comparer)
        where TComparer : IComparer<T> =>
        ((ReadOnlySpan<T>)span).BinarySearch(value, comparer);

    public static int BinarySearch<T>(this ReadOnlySpan<T> span, IComparable<T> comparable) =>
        Search.Binary(span, comparable);

    public static int BinarySearch<T>(this Span<T> span, IComparable<T> comparable) =>
        ((ReadOnlySpan<T>)span).BinarySearch(comparable);
}
