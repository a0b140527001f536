namespace System;

/// <summary>Compares spans of characters, and changes their case.</summary>
public static partial class MemoryExtensions
{
    public static int CompareTo(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType) =>
        CompareInfo.For(comparisonType, out CompareOptions options).Compare(span, other, options);

    public static bool Equals(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType) =>
        IsOrdinal(comparisonType)
            ? Ordinal.AreEqual(span, other, comparisonType != StringComparison.Ordinal)
            : span.CompareTo(other, comparisonType) == 0;

    public static bool Contains(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        span.IndexOf(value, comparisonType) >= 0;

    public static bool StartsWith(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        IsOrdinal(comparisonType)
            ? Ordinal.StartsWith(span, value, comparisonType != StringComparison.Ordinal)
            : CompareInfo.For(comparisonType, out CompareOptions options).IsPrefix(span, value, options);

    public static bool EndsWith(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        IsOrdinal(comparisonType)
            ? Ordinal.EndsWith(span, value, comparisonType != StringComparison.Ordinal)
            : CompareInfo.For(comparisonType, out CompareOptions options).IsSuffix(span, value, options);

    public static int IndexOf(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        IsOrdinal(comparisonType)
            ? Ordinal.IndexOf(span, value, comparisonType != StringComparison.Ordinal)
            : CompareInfo.For(comparisonType, out CompareOptions options).IndexOf(span, value, options);

    public static int LastIndexOf(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        IsOrdinal(comparisonType)
            ? Ordinal.LastIndexOf(span, value, comparisonType != StringComparison.Ordinal)
            : CompareInfo.For(comparisonType, out CompareOptions options).LastIndexOf(span, value, options);

    public static int ToUpperInvariant(this ReadOnlySpan<char> source, Span<char> destination) =>
        source.ToUpper(destination, CultureInfo.InvariantCulture);

    public static int ToUpper(this ReadOnlySpan<char> source, Span<char> destination, CultureInfo? culture) =>
        (culture ?? CultureInfo.CurrentCulture).TextInfo.ChangeCase(source, destination, toUpper: true);

    public static int ToLowerInvariant(this ReadOnlySpan<char> source, Span<char> destination) =>
        source.ToLower(destination, CultureInfo.InvariantCulture);

    public static int ToLower(this ReadOnlySpan<char> source, Span<char> destination, CultureInfo? culture) =>
        (culture ?? CultureInfo.CurrentCulture).TextInfo.ChangeCase(source, destination, toUpper: false);

    public static SpanRuneEnumerator EnumerateRunes(this ReadOnlySpan<char> span) => new(span);

    [OverloadResolutionPriority(-1)]
    public static SpanRuneEnumerator EnumerateRunes(this Span<char> span) => new(span);

    private static bool IsOrdinal(StringComparison comparisonType) =>
        comparisonType is StringComparison.Ordinal or StringComparison.OrdinalIgnoreCase;
}
