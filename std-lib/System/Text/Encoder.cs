namespace System.Text;

/// <summary>Encodes text that arrives in pieces.</summary>
public abstract unsafe class Encoder
{
    public EncoderFallback? Fallback { get; set => field = value ?? throw new ArgumentNullException(nameof(value)); }

    public EncoderFallbackBuffer FallbackBuffer =>
        field ??= (Fallback ?? EncoderFallback.ReplacementFallback).CreateFallbackBuffer();

    public abstract int GetByteCount(char[] chars, int index, int count, bool flush);

    public abstract int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex, bool flush);

    public virtual void Reset() => GetBytes([], 0, 0, new byte[GetByteCount([], 0, 0, true)], 0, true);

    public virtual int GetByteCount(char* chars, int count, bool flush) =>
        GetByteCount(new ReadOnlySpan<char>(chars, count), flush);

    public virtual int GetByteCount(ReadOnlySpan<char> chars, bool flush) =>
        GetByteCount(chars.ToArray(), 0, chars.Length, flush);

    public virtual int GetBytes(char* chars, int charCount, byte* bytes, int byteCount, bool flush) =>
        GetBytes(new ReadOnlySpan<char>(chars, charCount), new Span<byte>(bytes, byteCount), flush);

    public virtual int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, bool flush)
    {
        var result = new byte[GetByteCount(chars, flush)];
        return Encoding.Deliver<byte>(
            result.AsSpan(0, GetBytes(chars.ToArray(), 0, chars.Length, result, 0, flush)), bytes);
    }

    public virtual void Convert(
        char[] chars,
        int charIndex,
        int charCount,
        byte[] bytes,
        int byteIndex,
        int byteCount,
        bool flush,
        out int charsUsed,
        out int bytesUsed,
        out bool completed) =>
        Convert(
            Encoding.Part(chars, charIndex, charCount),
            Encoding.Rest(bytes, byteIndex)[..byteCount],
            flush,
            out charsUsed,
            out bytesUsed,
            out completed);

    public virtual void Convert(
        char* chars,
        int charCount,
        byte* bytes,
        int byteCount,
        bool flush,
        out int charsUsed,
        out int bytesUsed,
        out bool completed) =>
        Convert(
            new ReadOnlySpan<char>(chars, charCount),
            new Span<byte>(bytes, byteCount),
            flush,
            out charsUsed,
            out bytesUsed,
            out completed);

    public virtual void Convert(
        ReadOnlySpan<char> chars,
        Span<byte> bytes,
        bool flush,
        out int charsUsed,
        out int bytesUsed,
        out bool completed)
    {
        charsUsed = chars.Length;
        completed = GetByteCount(chars, flush) <= bytes.Length;
        if (!completed)
        {
            char[] source = chars.ToArray();
            charsUsed = Encoding.LongestFit(
                source.Length, bytes.Length, count => GetByteCount(source, 0, count, false));
        }

        bytesUsed = GetBytes(chars.Slice(0, charsUsed), bytes, flush && completed);
    }
}
