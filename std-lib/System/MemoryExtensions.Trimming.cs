namespace System;

// Trimming of elements from either end.
public static partial class MemoryExtensions
{
    public static ReadOnlySpan<T> Trim<T>(this ReadOnlySpan<T> span, T trimElement) where T : IEquatable<T>? =>
        span.TrimStart(trimElement).TrimEnd(trimElement);

    public static ReadOnlySpan<T> TrimStart<T>(this ReadOnlySpan<T> span, T trimElement) where T : IEquatable<T>? =>
        span[Leading<T>(span, [trimElement])..];

    public static ReadOnlySpan<T> TrimEnd<T>(this ReadOnlySpan<T> span, T trimElement) where T : IEquatable<T>? =>
        span[..(span.LastIndexOfAnyExcept(trimElement) + 1)];

    public static ReadOnlySpan<T> Trim<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> trimElements)
        where T : IEquatable<T>? => span.TrimStart(trimElements).TrimEnd(trimElements);

    public static ReadOnlySpan<T> TrimStart<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> trimElements)
        where T : IEquatable<T>? => span[Leading<T>(span, trimElements)..];

    public static ReadOnlySpan<T> TrimEnd<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> trimElements)
        where T : IEquatable<T>? => span[..(span.LastIndexOfAnyExcept(trimElements) + 1)];

    public static Span<T> Trim<T>(this Span<T> span, T trimElement) where T : IEquatable<T>? =>
        span.TrimStart(trimElement).TrimEnd(trimElement);

    public static Span<T> TrimStart<T>(this Span<T> span, T trimElement) where T : IEquatable<T>? =>
        span[Leading<T>(span, [trimElement])..];

    public static Span<T> TrimEnd<T>(this Span<T> span, T trimElement) where T : IEquatable<T>? =>
        span[..(span.LastIndexOfAnyExcept(trimElement) + 1)];

    public static Span<T> Trim<T>(this Span<T> span, ReadOnlySpan<T> trimElements) where T : IEquatable<T>? =>
        span.TrimStart(trimElements).TrimEnd(trimElements);

    public static Span<T> TrimStart<T>(this Span<T> span, ReadOnlySpan<T> trimElements) where T : IEquatable<T>? =>
        span[Leading<T>(span, trimElements)..];

    public static Span<T> TrimEnd<T>(this Span<T> span, ReadOnlySpan<T> trimElements) where T : IEquatable<T>? =>
        span[..(span.LastIndexOfAnyExcept(trimElements) + 1)];

    public static Span<char> TrimStart(this Span<char> span) => span[^((ReadOnlySpan<char>)span).TrimStart().Length..];

    public static Span<char> TrimEnd(this Span<char> span) => span[..((ReadOnlySpan<char>)span).TrimEnd().Length];

    public static ReadOnlyMemory<T> Trim<T>(this ReadOnlyMemory<T> memory, T trimElement) where T : IEquatable<T>? =>
        memory.TrimStart(trimElement).TrimEnd(trimElement);

    public static ReadOnlyMemory<T> TrimStart<T>(this ReadOnlyMemory<T> memory, T trimElement)
        where T : IEquatable<T>? => memory[Leading<T>(memory.Span, [trimElement])..];

    public static ReadOnlyMemory<T> TrimEnd<T>(this ReadOnlyMemory<T> memory, T trimElement) where T : IEquatable<T>? =>
        memory[..(memory.Span.LastIndexOfAnyExcept(trimElement) + 1)];

    public static ReadOnlyMemory<T> Trim<T>(this ReadOnlyMemory<T> memory, ReadOnlySpan<T> trimElements)
        where T : IEquatable<T>? => memory.TrimStart(trimElements).TrimEnd(trimElements);

    public static ReadOnlyMemory<T> TrimStart<T>(this ReadOnlyMemory<T> memory, ReadOnlySpan<T> trimElements)
        where T : IEquatable<T>? => memory[Leading<T>(memory.Span, trimElements)..];

    public static ReadOnlyMemory<T> TrimEnd<T>(this ReadOnlyMemory<T> memory, ReadOnlySpan<T> trimElements)
        where T : IEquatable<T>? => memory[..(memory.Span.LastIndexOfAnyExcept(trimElements) + 1)];

    public static ReadOnlyMemory<char> Trim(this ReadOnlyMemory<char> memory) => memory.TrimStart().TrimEnd();

    public static ReadOnlyMemory<char> TrimStart(this ReadOnlyMemory<char> memory) =>
        memory[^((ReadOnlySpan<char>)memory.Span).TrimStart().Length..];

    public static ReadOnlyMemory<char> TrimEnd(this ReadOnlyMemory<char> memory) =>
        memory[..((ReadOnlySpan<char>)memory.Span).TrimEnd().Length];

    public static Memory<T> Trim<T>(this Memory<T> memory, T trimElement) where T : IEquatable<T>? =>
        memory.TrimStart(trimElement).TrimEnd(trimElement);

    public static Memory<T> TrimStart<T>(this Memory<T> memory, T trimElement) where T : IEquatable<T>? =>
        memory[Leading<T>(memory.Span, [trimElement])..];

    public static Memory<T> TrimEnd<T>(this Memory<T> memory, T trimElement) where T : IEquatable<T>? =>
        memory[..(memory.Span.LastIndexOfAnyExcept(trimElement) + 1)];

    public static Memory<T> Trim<T>(this Memory<T> memory, ReadOnlySpan<T> trimElements) where T : IEquatable<T>? =>
        memory.TrimStart(trimElements).TrimEnd(trimElements);

    public static Memory<T> TrimStart<T>(this Memory<T> memory, ReadOnlySpan<T> trimElements)
        where T : IEquatable<T>? =>
        memory[Leading<T>(memory.Span, trimElements)..];

    public static Memory<T> TrimEnd<T>(this Memory<T> memory, ReadOnlySpan<T> trimElements) where T : IEquatable<T>? =>
        memory[..(memory.Span.LastIndexOfAnyExcept(trimElements) + 1)];

    public static Memory<char> Trim(this Memory<char> memory) => memory.TrimStart().TrimEnd();

    public static Memory<char> TrimStart(this Memory<char> memory) =>
        memory[^((ReadOnlySpan<char>)memory.Span).TrimStart().Length..];

    public static Memory<char> TrimEnd(this Memory<char> memory) =>
        memory[..((ReadOnlySpan<char>)memory.Span).TrimEnd().Length];

    private static int Leading<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> set) =>
        Search.IndexOfMembership(span, set, isMember: false) is >= 0 and int count ? count : span.Length;
}
