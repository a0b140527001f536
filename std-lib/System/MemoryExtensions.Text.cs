namespace System;

/// <summary>The operations on spans of characters.</summary>
public static partial class MemoryExtensions
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ReadOnlySpan<char> AsSpan(this string? text) =>
        text == null ? default : new ReadOnlySpan<char>(ref text.FirstChar, text.Length);

    public static ReadOnlySpan<char> AsSpan(this string? text, int start) => text.AsSpan().Slice(start);

    public static ReadOnlySpan<char> AsSpan(this string? text, int start, int length) =>
        text.AsSpan().Slice(start, length);

    public static ReadOnlySpan<char> AsSpan(this string? text, Range range)
    {
        (int Offset, int Length) part = range.GetOffsetAndLength(text?.Length ?? 0);
        return text.AsSpan(part.Offset, part.Length);
    }

    public static ReadOnlyMemory<char> AsMemory(this string? text) => new((object)text, 0, text?.Length ?? 0);

    public static ReadOnlyMemory<char> AsMemory(this string? text, int start) => text.AsMemory().Slice(start);

    public static ReadOnlyMemory<char> AsMemory(this string? text, int start, int length) =>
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
}
