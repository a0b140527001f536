namespace System;

/// <summary>The operations on spans of characters.</summary>
public static partial class MemoryExtensions
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ReadOnlySpan<char> AsSpan(this string text) =>
        text == null ? default : new ReadOnlySpan<char>(ref text.FirstChar, text.Length);

    public static ReadOnlySpan<char> AsSpan(this string text, int start) => text.AsSpan().Slice(start);

    public static ReadOnlySpan<char> AsSpan(this string text, int start, int length) =>
        text.AsSpan().Slice(start, length);

    public static ReadOnlySpan<char> AsSpan(this string text, Range range)
    {
        (int Offset, int Length) part = range.GetOffsetAndLength(text?.Length ?? 0);
        return text.AsSpan(part.Offset, part.Length);
    }

    public static ReadOnlyMemory<char> AsMemory(this string text) => new((object)text, 0, text?.Length ?? 0);

    public static ReadOnlyMemory<char> AsMemory(this string text, int start) => text.AsMemory().Slice(start);

    public static ReadOnlyMemory<char> AsMemory(this string text, int start, int length) =>
        text.AsMemory().Slice(start, length);

    public static SpanLineEnumerator EnumerateLines(this ReadOnlySpan<char> span) => new(span);

    public static bool IsWhiteSpace(this ReadOnlySpan<char> span) => span.TrimStart().IsEmpty;

    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span) => span.TrimStart().TrimEnd();

    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span)
    {
        int start = 0;
        while (start < span.Length && char.IsWhiteSpace(span[start]))
            start++;

        return span.Slice(start);
    }

    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span)
    {
        int end = span.Length;
        while (end > 0 && char.IsWhiteSpace(span[end - 1]))
            end--;

        return span.Slice(0, end);
    }

    public static Span<char> Trim(this Span<char> span)
    {
        ReadOnlySpan<char> trimmed = ((ReadOnlySpan<char>)span).Trim();
        return new Span<char>(ref trimmed._reference, trimmed.Length);
    }

    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, char trimChar) =>
        span.TrimStart(trimChar).TrimEnd(trimChar);

    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, char trimChar)
    {
        int start = span.IndexOfAnyExcept(trimChar);
        return span.Slice(start < 0 ? span.Length : start);
    }

    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, char trimChar) =>
        span.Slice(0, span.LastIndexOfAnyExcept(trimChar) + 1);

    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        span.TrimStart(trimChars).TrimEnd(trimChars);

    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars)
    {
        if (trimChars.IsEmpty)
            return span.TrimStart();

        int start = span.IndexOfAnyExcept(trimChars);
        return span.Slice(start < 0 ? span.Length : start);
    }

    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        trimChars.IsEmpty ? span.TrimEnd() : span.Slice(0, span.LastIndexOfAnyExcept(trimChars) + 1);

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
