using System.Buffers;

namespace System;

// Searches for the members of a prepared set.
public static partial class MemoryExtensions
{
    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T>? =>
        values.IndexIn(span, isMember: true);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T>? =>
        values.LastIndexIn(span, isMember: true);

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T>? =>
        span.IndexOfAny(values) >= 0;

    public static void ReplaceAny<T>(this Span<T> span, SearchValues<T> values, T newValue) where T : IEquatable<T>? =>
        ReplaceAny(span, span, values, newValue);

    public static void ReplaceAny<T>(
        this ReadOnlySpan<T> source, Span<T> destination, SearchValues<T> values, T newValue)
        where T : IEquatable<T>? =>
        ReplaceWhere(source, destination, item => values.Contains(item), newValue);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T>? =>
        values.IndexIn(span, isMember: false);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values)
        where T : IEquatable<T>? => values.LastIndexIn(span, isMember: false);

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values)
        where T : IEquatable<T>? => span.IndexOfAnyExcept(values) >= 0;

    public static void ReplaceAnyExcept<T>(this Span<T> span, SearchValues<T> values, T newValue)
        where T : IEquatable<T>? => ReplaceAnyExcept(span, span, values, newValue);

    public static void ReplaceAnyExcept<T>(
        this ReadOnlySpan<T> source, Span<T> destination, SearchValues<T> values, T newValue)
        where T : IEquatable<T>? =>
        ReplaceWhere(source, destination, item => !values.Contains(item), newValue);

    public static int CountAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T>?
    {
        int count = 0;
        foreach (T item in span)
            count += values.Contains(item) ? 1 : 0;

        return count;
    }

    public static bool ContainsAny(this ReadOnlySpan<char> span, SearchValues<string> values) =>
        span.IndexOfAny(values) >= 0;

    public static int IndexOfAny(this ReadOnlySpan<char> span, SearchValues<string> values) =>
        ((SubstringValues)values).IndexIn(span);
}
