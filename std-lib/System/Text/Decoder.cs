namespace System.Text;

/// <summary>Decodes bytes that arrive in pieces.</summary>
public abstract unsafe class Decoder
{
    public DecoderFallback? Fallback { get; set => field = value ?? throw new ArgumentNullException(nameof(value)); }

    public DecoderFallbackBuffer FallbackBuffer =>
        field ??= (Fallback ?? DecoderFallback.ReplacementFallback).CreateFallbackBuffer();

    public abstract int GetCharCount(byte[] bytes, int index, int count);

    public virtual int GetCharCount(byte[] bytes, int index, int count, bool flush) =>
        GetCharCount(bytes, index, count);

    public abstract int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex);

    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex, bool flush) =>
        GetChars(bytes, byteIndex, byteCount, chars, charIndex);

    public virtual void Reset() => GetChars([], 0, 0, new char[GetCharCount([], 0, 0, true)], 0, true);

    public virtual int GetCharCount(byte* bytes, int count, bool flush) =>
        GetCharCount(new ReadOnlySpan<byte>(bytes, count), flush);

    public virtual int GetCharCount(ReadOnlySpan<byte> bytes, bool flush) =>
        GetCharCount(bytes.ToArray(), 0, bytes.Length, flush);

    public virtual int GetChars(byte* bytes, int byteCount, char* chars, int charCount, bool flush) =>
        GetChars(new ReadOnlySpan<byte>(bytes, byteCount), new Span<char>(chars, charCount), flush);

    public virtual int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars, bool flush)
    {
        var result = new char[GetCharCount(bytes, flush)];
        return Encoding.Deliver<char>(
            result.AsSpan(0, GetChars(bytes.ToArray(), 0, bytes.Length, result, 0, flush)), chars);
    }

    public virtual void Convert(
        byte[] bytes,
        int byteIndex,
        int byteCount,
        char[] chars,
        int charIndex,
        int charCount,
        bool flush,
        out int bytesUsed,
        out int charsUsed,
        out bool completed) =>
        Convert(
            Encoding.Part(bytes, byteIndex, byteCount),
            Encoding.Rest(chars, charIndex)[..charCount],
            flush,
            out bytesUsed,
            out charsUsed,
            out completed);

    public virtual void Convert(
        byte* bytes,
        int byteCount,
        char* chars,
        int charCount,
        bool flush,
        out int bytesUsed,
        out int charsUsed,
        out bool completed) =>
        Convert(
            new ReadOnlySpan<byte>(bytes, byteCount),
            new Span<char>(chars, charCount),
            flush,
            out bytesUsed,
            out charsUsed,
            out completed);

    public virtual void Convert(
        ReadOnlySpan<byte> bytes,
        Span<char> chars,
        bool flush,
        out int bytesUsed,
        out int charsUsed,
        out bool completed)
    {
        bytesUsed = bytes.Length;
        completed = GetCharCount(bytes, flush) <= chars.Length;
        if (!completed)
        {
            byte[] source = bytes.ToArray();
            bytesUsed = Encoding.LongestFit(
                source.Length, chars.Length, count => GetCharCount(source, 0, count, false));
        }

        charsUsed = GetChars(bytes.Slice(0, bytesUsed), chars, flush && completed);
    }
}
