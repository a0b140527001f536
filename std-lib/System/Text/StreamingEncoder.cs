namespace System.Text;

/// <summary>Encodes with an encoding, and holds back a character that a piece cuts short.</summary>
internal sealed class StreamingEncoder : Encoder
{
    private readonly Encoding _encoding;
    private readonly EncoderFallback _usualFallback;
    private char[] _held = [];

    public StreamingEncoder(Encoding encoding)
    {
        _encoding = encoding;
        Fallback = _usualFallback = encoding.EncoderFallback;
    }

    private Encoding Current =>
        Fallback == _usualFallback ? _encoding : _encoding.With(Fallback, _encoding.DecoderFallback);

    public override void Reset() => _held = [];

    public override int GetByteCount(char[] chars, int index, int count, bool flush) =>
        Current.GetByteCount(Complete(Encoding.Part(chars, index, count), flush, out _));

    public override int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex, bool flush) =>
        GetBytes(Encoding.Part(chars, charIndex, charCount), Encoding.Rest(bytes, byteIndex), flush);

    public override int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, bool flush)
    {
        int count = Current.GetBytes(Complete(chars, flush, out char[] held), bytes);
        _held = held;
        return count;
    }

    private ReadOnlySpan<char> Complete(ReadOnlySpan<char> piece, bool flush, out char[] held)
    {
        ReadOnlySpan<char> all = _held.Length == 0 ? piece : (char[])[.. _held, .. piece];
        int complete = all.Length - (flush ? 0 : all is [.., char last] && char.IsHighSurrogate(last) ? 1 : 0);
        held = all.Slice(complete).ToArray();
        return all.Slice(0, complete);
    }
}
