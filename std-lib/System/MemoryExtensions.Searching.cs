namespace System;

// Searches by the elements' own equality.
public static partial class MemoryExtensions
{
    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T>? =>
        Search.IndexOfMembership(span, [value0, value1], isMember: true);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) where T : IEquatable<T>? =>
        Search.IndexOfMembership(span, [value0, value1, value2], isMember: true);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T>? =>
        Search.IndexOfMembership(span, values, isMember: true);

    public static int IndexOfAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => FindInRange(span, lowInclusive, highInclusive, isInside: true);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T>? =>
        Search.LastIndexOfMembership(span, [value0, value1], isMember: true);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2)
        where T : IEquatable<T>? => Search.LastIndexOfMembership(span, [value0, value1, value2], isMember: true);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T>? =>
        Search.LastIndexOfMembership(span, values, isMember: true);

    public static int LastIndexOfAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => FindLastInRange(span, lowInclusive, highInclusive, isInside: true);

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T>? =>
        span.IndexOfAny(value0, value1) >= 0;

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2)
        where T : IEquatable<T>? => span.IndexOfAny(value0, value1, value2) >= 0;

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T>? =>
        span.IndexOfAny(values) >= 0;

    public static bool ContainsAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => span.IndexOfAnyInRange(lowInclusive, highInclusive) >= 0;

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T>? =>
        Search.IndexOfMembership(span, [value], isMember: false);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T>? =>
        Search.IndexOfMembership(span, [value0, value1], isMember: false);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2)
        where T : IEquatable<T>? => Search.IndexOfMembership(span, [value0, value1, value2], isMember: false);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T>? =>
        Search.IndexOfMembership(span, values, isMember: false);

    public static int IndexOfAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => FindInRange(span, lowInclusive, highInclusive, isInside: false);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T>? =>
        Search.LastIndexOfMembership(span, [value], isMember: false);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T>? =>
        Search.LastIndexOfMembership(span, [value0, value1], isMember: false);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2)
        where T : IEquatable<T>? => Search.LastIndexOfMembership(span, [value0, value1, value2], isMember: false);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values)
        where T : IEquatable<T>? => Search.LastIndexOfMembership(span, values, isMember: false);

    public static int LastIndexOfAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => FindLastInRange(span, lowInclusive, highInclusive, isInside: false);

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T>? =>
        span.IndexOfAnyExcept(value) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T>? =>
        span.IndexOfAnyExcept(value0, value1) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2)
        where T : IEquatable<T>? => span.IndexOfAnyExcept(value0, value1, value2) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values)
        where T : IEquatable<T>? => span.IndexOfAnyExcept(values) >= 0;

    public static bool ContainsAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => span.IndexOfAnyExceptInRange(lowInclusive, highInclusive) >= 0;

    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T>? =>
        Search.IndexOf(span, value);

    public static int IndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>? =>
        Search.IndexOfSequence(span, value);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T>? =>
        Search.LastIndexOf(span, value);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>? =>
        Search.LastIndexOfSequence(span, value);

    public static bool Contains<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T>? =>
        Search.IndexOf(span, value) >= 0;

    public static int Count<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T>? =>
        VectorSearch.Serves<T>() ? VectorSearch.Count(span, value) : span.Count(value, null);

    public static int Count<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>? =>
        span.Count(value, null);

    public static bool SequenceEqual<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) where T : IEquatable<T>? =>
        Search.AreEqual(span, other);

    public static int SequenceCompareTo<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other)
        where T : IComparable<T>? =>
        span.SequenceCompareTo(other, null);

    public static int CommonPrefixLength<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) =>
        span.CommonPrefixLength(other, null);

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>? =>
        value.Length <= span.Length && Search.AreEqual(span[..value.Length], value);

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T>? =>
        !span.IsEmpty && DefaultComparison.AreEqual(span[0], value);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>? =>
        value.Length <= span.Length && Search.AreEqual(span[^value.Length..], value);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T>? =>
        !span.IsEmpty && DefaultComparison.AreEqual(span[^1], value);

    public static int CountAny<T>(this ReadOnlySpan<T> span, params ReadOnlySpan<T> values) where T : IEquatable<T>? =>
        span.CountAny(values, null);

    private static int FindInRange<T>(ReadOnlySpan<T> span, T low, T high, bool isInside) where T : IComparable<T>
    {
        for (int index = 0; index < span.Length; index++)
        {
            if (IsBetween(span[index], low, high) == isInside)
                return index;
        }

        return -1;
    }

    private static int FindLastInRange<T>(ReadOnlySpan<T> span, T low, T high, bool isInside) where T : IComparable<T>
    {
        int index = span.Length - 1;
        while (index >= 0 && IsBetween(span[index], low, high) != isInside)
            index--;

        return index;
    }

    private static bool IsBetween<T>(T item, T low, T high) where T : IComparable<T> =>
        low.CompareTo(item) <= 0 && high.CompareTo(item) >= 0;
}
