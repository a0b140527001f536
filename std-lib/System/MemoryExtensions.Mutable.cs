using System.Buffers;

namespace System;

// The searches again, for callers that cannot convert a span to a read-only one.
public static partial class MemoryExtensions
{
    [OverloadResolutionPriority(-1)]
    public static int IndexOfAny<T>(this Span<T> span, T value0, T value1) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).IndexOfAny(value0, value1);

    [OverloadResolutionPriority(-1)]
    public static int IndexOfAny<T>(this Span<T> span, T value0, T value1, T value2) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).IndexOfAny(value0, value1, value2);

    [OverloadResolutionPriority(-1)]
    public static int IndexOfAny<T>(this Span<T> span, ReadOnlySpan<T> values) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).IndexOfAny(values);

    [OverloadResolutionPriority(-1)]
    public static int IndexOfAny<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).IndexOfAny(values);

    [OverloadResolutionPriority(-1)]
    public static int IndexOfAnyInRange<T>(this Span<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => ((ReadOnlySpan<T>)span).IndexOfAnyInRange(lowInclusive, highInclusive);

    [OverloadResolutionPriority(-1)]
    public static int LastIndexOfAny<T>(this Span<T> span, T value0, T value1) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).LastIndexOfAny(value0, value1);

    [OverloadResolutionPriority(-1)]
    public static int LastIndexOfAny<T>(this Span<T> span, T value0, T value1, T value2) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).LastIndexOfAny(value0, value1, value2);

    [OverloadResolutionPriority(-1)]
    public static int LastIndexOfAny<T>(this Span<T> span, ReadOnlySpan<T> values) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).LastIndexOfAny(values);

    [OverloadResolutionPriority(-1)]
    public static int LastIndexOfAny<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).LastIndexOfAny(values);

    [OverloadResolutionPriority(-1)]
    public static int LastIndexOfAnyInRange<T>(this Span<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => ((ReadOnlySpan<T>)span).LastIndexOfAnyInRange(lowInclusive, highInclusive);

    [OverloadResolutionPriority(-1)]
    public static bool ContainsAny<T>(this Span<T> span, T value0, T value1) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).ContainsAny(value0, value1);

    [OverloadResolutionPriority(-1)]
    public static bool ContainsAny<T>(this Span<T> span, T value0, T value1, T value2) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).ContainsAny(value0, value1, value2);

    [OverloadResolutionPriority(-1)]
    public static bool ContainsAny<T>(this Span<T> span, ReadOnlySpan<T> values) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).ContainsAny(values);

    [OverloadResolutionPriority(-1)]
    public static bool ContainsAny<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).ContainsAny(values);

    [OverloadResolutionPriority(-1)]
    public static bool ContainsAnyInRange<T>(this Span<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => ((ReadOnlySpan<T>)span).ContainsAnyInRange(lowInclusive, highInclusive);

    [OverloadResolutionPriority(-1)]
    public static int IndexOfAnyExcept<T>(this Span<T> span, T value) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).IndexOfAnyExcept(value);

    [OverloadResolutionPriority(-1)]
    public static int IndexOfAnyExcept<T>(this Span<T> span, T value0, T value1) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).IndexOfAnyExcept(value0, value1);

    [OverloadResolutionPriority(-1)]
    public static int IndexOfAnyExcept<T>(this Span<T> span, T value0, T value1, T value2) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).IndexOfAnyExcept(value0, value1, value2);

    [OverloadResolutionPriority(-1)]
    public static int IndexOfAnyExcept<T>(this Span<T> span, ReadOnlySpan<T> values) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).IndexOfAnyExcept(values);

    [OverloadResolutionPriority(-1)]
    public static int IndexOfAnyExcept<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).IndexOfAnyExcept(values);

    [OverloadResolutionPriority(-1)]
    public static int IndexOfAnyExceptInRange<T>(this Span<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => ((ReadOnlySpan<T>)span).IndexOfAnyExceptInRange(lowInclusive, highInclusive);

    [OverloadResolutionPriority(-1)]
    public static int LastIndexOfAnyExcept<T>(this Span<T> span, T value) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).LastIndexOfAnyExcept(value);

    [OverloadResolutionPriority(-1)]
    public static int LastIndexOfAnyExcept<T>(this Span<T> span, T value0, T value1) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).LastIndexOfAnyExcept(value0, value1);

    [OverloadResolutionPriority(-1)]
    public static int LastIndexOfAnyExcept<T>(this Span<T> span, T value0, T value1, T value2)
        where T : IEquatable<T>? => ((ReadOnlySpan<T>)span).LastIndexOfAnyExcept(value0, value1, value2);

    [OverloadResolutionPriority(-1)]
    public static int LastIndexOfAnyExcept<T>(this Span<T> span, ReadOnlySpan<T> values) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).LastIndexOfAnyExcept(values);

    [OverloadResolutionPriority(-1)]
    public static int LastIndexOfAnyExcept<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).LastIndexOfAnyExcept(values);

    [OverloadResolutionPriority(-1)]
    public static int LastIndexOfAnyExceptInRange<T>(this Span<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => ((ReadOnlySpan<T>)span).LastIndexOfAnyExceptInRange(lowInclusive, highInclusive);

    [OverloadResolutionPriority(-1)]
    public static bool ContainsAnyExcept<T>(this Span<T> span, T value) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).ContainsAnyExcept(value);

    [OverloadResolutionPriority(-1)]
    public static bool ContainsAnyExcept<T>(this Span<T> span, T value0, T value1) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).ContainsAnyExcept(value0, value1);

    [OverloadResolutionPriority(-1)]
    public static bool ContainsAnyExcept<T>(this Span<T> span, T value0, T value1, T value2) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).ContainsAnyExcept(value0, value1, value2);

    [OverloadResolutionPriority(-1)]
    public static bool ContainsAnyExcept<T>(this Span<T> span, ReadOnlySpan<T> values) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).ContainsAnyExcept(values);

    [OverloadResolutionPriority(-1)]
    public static bool ContainsAnyExcept<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).ContainsAnyExcept(values);

    [OverloadResolutionPriority(-1)]
    public static bool ContainsAnyExceptInRange<T>(this Span<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => ((ReadOnlySpan<T>)span).ContainsAnyExceptInRange(lowInclusive, highInclusive);

    [OverloadResolutionPriority(-1)]
    public static int IndexOf<T>(this Span<T> span, T value) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).IndexOf(value);

    [OverloadResolutionPriority(-1)]
    public static int IndexOf<T>(this Span<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).IndexOf(value);

    [OverloadResolutionPriority(-1)]
    public static int LastIndexOf<T>(this Span<T> span, T value) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).LastIndexOf(value);

    [OverloadResolutionPriority(-1)]
    public static int LastIndexOf<T>(this Span<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).LastIndexOf(value);

    [OverloadResolutionPriority(-1)]
    public static bool Contains<T>(this Span<T> span, T value) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).Contains(value);

    [OverloadResolutionPriority(-1)]
    public static int Count<T>(this Span<T> span, T value) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).Count(value);

    [OverloadResolutionPriority(-1)]
    public static int Count<T>(this Span<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).Count(value);

    [OverloadResolutionPriority(-1)]
    public static bool SequenceEqual<T>(this Span<T> span, ReadOnlySpan<T> other) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).SequenceEqual(other);

    [OverloadResolutionPriority(-1)]
    public static int SequenceCompareTo<T>(this Span<T> span, ReadOnlySpan<T> other) where T : IComparable<T>? =>
        ((ReadOnlySpan<T>)span).SequenceCompareTo(other);

    [OverloadResolutionPriority(-1)]
    public static int CommonPrefixLength<T>(this Span<T> span, ReadOnlySpan<T> other) =>
        ((ReadOnlySpan<T>)span).CommonPrefixLength(other);

    [OverloadResolutionPriority(-1)]
    public static bool StartsWith<T>(this Span<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).StartsWith(value);

    [OverloadResolutionPriority(-1)]
    public static bool EndsWith<T>(this Span<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>? =>
        ((ReadOnlySpan<T>)span).EndsWith(value);

    [OverloadResolutionPriority(-1)]
    public static bool SequenceEqual<T>(
        this Span<T> span, ReadOnlySpan<T> other, IEqualityComparer<T>? comparer = null) =>
        ((ReadOnlySpan<T>)span).SequenceEqual(other, comparer);

    [OverloadResolutionPriority(-1)]
    public static int CommonPrefixLength<T>(this Span<T> span, ReadOnlySpan<T> other, IEqualityComparer<T>? comparer) =>
        ((ReadOnlySpan<T>)span).CommonPrefixLength(other, comparer);

    [OverloadResolutionPriority(-1)]
    public static int IndexOfAny(this Span<char> span, SearchValues<string> values) =>
        ((ReadOnlySpan<char>)span).IndexOfAny(values);

    [OverloadResolutionPriority(-1)]
    public static bool ContainsAny(this Span<char> span, SearchValues<string> values) => span.IndexOfAny(values) >= 0;

    [OverloadResolutionPriority(-1)]
    public static SpanLineEnumerator EnumerateLines(this Span<char> span) => new(span);
}
