namespace System;

/// <summary>Compares spans of characters, and changes their case.</summary>
public static partial class MemoryExtensions
{
    public static int CompareTo(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType) =>
        comparisonType switch
    {
        StringComparison.Ordinal => Ordinal.Compare(span, other),
        StringComparison.OrdinalIgnoreCase => Ordinal.CompareIgnoringCase(span, other),
        _ => Collation.Compare(span, other, IgnoresCase(comparisonType)),
    };

    public static bool Equals(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType) =>
        span.CompareTo(other, comparisonType) == 0;

    public static bool Contains(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        span.IndexOf(value, comparisonType) >= 0;

    public static bool StartsWith(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Matches(span.Slice(0, Math.Min(span.Length, value.Length)), value, comparisonType);

    public static bool EndsWith(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Matches(span.Slice(Math.Max(span.Length - value.Length, 0)), value, comparisonType);

    public static int IndexOf(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType)
    {
        if (!IgnoresCase(comparisonType))
            return Search.IndexOfSequence(span, value);

        for (int i = 0; i <= span.Length - value.Length; i++)
        {
            if (Ordinal.CompareIgnoringCase(span.Slice(i, value.Length), value) == 0)
                return i;
        }

        return -1;
    }

    public static int LastIndexOf(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType)
    {
        for (int i = span.Length - value.Length; i >= 0; i--)
        {
            if (Matches(span.Slice(i, value.Length), value, comparisonType))
                return i;
        }

        return -1;
    }

    public static int ToUpperInvariant(this ReadOnlySpan<char> source, Span<char> destination)
    {
        if (destination.Length < source.Length)
            return -1;

        for (int i = 0; i < source.Length; i++)
            destination[i] = char.ToUpperInvariant(source[i]);

        return source.Length;
    }

    public static int ToLowerInvariant(this ReadOnlySpan<char> source, Span<char> destination)
    {
        if (destination.Length < source.Length)
            return -1;

        for (int i = 0; i < source.Length; i++)
            destination[i] = char.ToLowerInvariant(source[i]);

        return source.Length;
    }

    private static bool Matches(ReadOnlySpan<char> left, ReadOnlySpan<char> right, StringComparison comparisonType) =>
        IgnoresCase(comparisonType) ? Ordinal.CompareIgnoringCase(left, right) == 0 : Search.AreEqual(left, right);

    internal static bool IgnoresCase(StringComparison comparisonType) =>
        (uint)comparisonType <= (uint)StringComparison.OrdinalIgnoreCase
            ? ((int)comparisonType & 1) != 0
            : throw Errors.UnknownOption(nameof(comparisonType));
}
