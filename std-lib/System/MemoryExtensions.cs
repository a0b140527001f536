namespace System;

/// <summary>Searches, compares and reorders the elements of spans.</summary>
public static partial class MemoryExtensions
{
    public static Span<T> AsSpan<T>(this T[]? array) => new(array);

    public static Span<T> AsSpan<T>(this T[]? array, int start) => new Span<T>(array).Slice(start);

    public static Span<T> AsSpan<T>(this T[]? array, int start, int length) => new(array, start, length);

    public static Span<T> AsSpan<T>(this T[]? array, Index startIndex) =>
        array.AsSpan(startIndex.GetOffset(array?.Length ?? 0));

    public static Span<T> AsSpan<T>(this T[]? array, Range range)
    {
        (int Offset, int Length) part = range.GetOffsetAndLength(array?.Length ?? 0);
        return new Span<T>(array, part.Offset, part.Length);
    }

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment) => segment;

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, int start) => segment.AsSpan().Slice(start);

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, int start, int length) =>
        segment.AsSpan().Slice(start, length);

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, Index startIndex) => segment.AsSpan()[startIndex..];

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, Range range) => segment.AsSpan()[range];

    public static ReadOnlySpan<char> AsSpan(this string? text, Index startIndex) => text.AsSpan()[startIndex..];

    public static Memory<T> AsMemory<T>(this T[]? array) => new(array);

    public static Memory<T> AsMemory<T>(this T[]? array, int start) => new Memory<T>(array).Slice(start);

    public static Memory<T> AsMemory<T>(this T[]? array, int start, int length) => new(array, start, length);

    public static Memory<T> AsMemory<T>(this T[]? array, Index startIndex) => array.AsMemory()[startIndex..];

    public static Memory<T> AsMemory<T>(this T[]? array, Range range) => array.AsMemory()[range];

    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment) => segment;

    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment, int start) => segment.AsMemory()[start..];

    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment, int start, int length) =>
        segment.AsMemory().Slice(start, length);

    public static ReadOnlyMemory<char> AsMemory(this string? text, Index startIndex) => text.AsMemory()[startIndex..];

    public static ReadOnlyMemory<char> AsMemory(this string? text, Range range) => text.AsMemory()[range];

    public static void CopyTo<T>(this T[]? source, Span<T> destination) =>
        new ReadOnlySpan<T>(source).CopyTo(destination);

    public static void CopyTo<T>(this T[]? source, Memory<T> destination) => source.CopyTo(destination.Span);

    public static void Reverse<T>(this Span<T> span)
    {
        for (int low = 0, high = span.Length - 1; low < high; low++, high--)
        {
            T first = span[low];
            span[low] = span[high];
            span[high] = first;
        }
    }

    public static void Replace<T>(this Span<T> span, T oldValue, T newValue) where T : IEquatable<T>?
    {
        foreach (ref T item in span)
        {
            if (DefaultComparison.AreEqual(item, oldValue))
                item = newValue;
        }
    }

    public static void Replace<T>(this Span<T> span, T oldValue, T newValue, IEqualityComparer<T>? comparer = null) =>
        Replace(span, span, oldValue, newValue, comparer);

    public static void Replace<T>(this ReadOnlySpan<T> source, Span<T> destination, T oldValue, T newValue)
        where T : IEquatable<T>?
    {
        source.CopyTo(destination);
        destination[..source.Length].Replace(oldValue, newValue);
    }

    public static void Sort<T>(this Span<T> span) => Sorting.Sort(span, (IComparer<T>)null);

    public static void Sort<T, TComparer>(this Span<T> span, TComparer comparer) where TComparer : IComparer<T>? =>
        Sorting.Sort(span, comparer);

    public static void Sort<T>(this Span<T> span, Comparison<T> comparison) => Sorting.Sort(span, comparison);

    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items) =>
        keys.Sort(items, (IComparer<TKey>)null);

    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items, Comparison<TKey> comparison) =>
        keys.Sort(items, Comparer<TKey>.Create(comparison));

    public static void Sort<TKey, TValue, TComparer>(this Span<TKey> keys, Span<TValue> items, TComparer comparer)
        where TComparer : IComparer<TKey>?
    {
        if (keys.Length != items.Length)
            Throw.Argument("The keys and the items differ in length.", null);

        Sorting.Sort(keys, items, comparer);
    }

    public static bool Overlaps<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other)
    {
        nint distance = Unsafe.ByteOffset(in span._reference, in other._reference);
        nint size = Unsafe.SizeOf<T>();
        return !span.IsEmpty && !other.IsEmpty && distance < span.Length * size && -distance < other.Length * size;
    }

    [OverloadResolutionPriority(-1)]
    public static bool Overlaps<T>(this Span<T> span, ReadOnlySpan<T> other) => ((ReadOnlySpan<T>)span).Overlaps(other);

    public static bool Overlaps<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other, out int elementOffset)
    {
        bool overlaps = span.Overlaps(other);
        elementOffset =
            overlaps ? (int)(Unsafe.ByteOffset(in span._reference, in other._reference) / Unsafe.SizeOf<T>()) : 0;
        return overlaps;
    }

    [OverloadResolutionPriority(-1)]
    public static bool Overlaps<T>(this Span<T> span, ReadOnlySpan<T> other, out int elementOffset) =>
        ((ReadOnlySpan<T>)span).Overlaps(other, out elementOffset);

    public static int BinarySearch<T, TComparable>(this ReadOnlySpan<T> span, TComparable comparable)
        where TComparable : IComparable<T> =>
        Search.Binary(span, comparable);

    [OverloadResolutionPriority(-1)]
    public static int BinarySearch<T, TComparable>(this Span<T> span, TComparable comparable)
        where TComparable : IComparable<T> =>
        ((ReadOnlySpan<T>)span).BinarySearch(comparable);

    public static int BinarySearch<T, TComparer>(this ReadOnlySpan<T> span, T value, TComparer comparer)
        where TComparer : IComparer<T> =>
        Search.Binary(span, 0, span.Length, value, comparer);

    [OverloadResolutionPriority(-1)]
    public static int BinarySearch<T, TComparer>(this Span<T> span, T value, TComparer comparer)
        where TComparer : IComparer<T> =>
        ((ReadOnlySpan<T>)span).BinarySearch(value, comparer);

    public static int BinarySearch<T>(this ReadOnlySpan<T> span, IComparable<T> comparable) =>
        Search.Binary(span, comparable);

    [OverloadResolutionPriority(-1)]
    public static int BinarySearch<T>(this Span<T> span, IComparable<T> comparable) =>
        ((ReadOnlySpan<T>)span).BinarySearch(comparable);
}
