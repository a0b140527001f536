namespace System.Text;

/// <summary>Decodes with an encoding, and holds back a character that a piece cuts short.</summary>
internal sealed class StreamingDecoder : Decoder
{
    private readonly Encoding _encoding;
    private readonly DecoderFallback _usualFallback;
    private byte[] _held = [];

    public StreamingDecoder(Encoding encoding)
    {
        _encoding = encoding;
        Fallback = _usualFallback = encoding.DecoderFallback;
    }

    private Encoding Current =>
        Fallback == _usualFallback ? _encoding : _encoding.With(_encoding.EncoderFallback, Fallback);

    public override void Reset() => _held = [];

    public override int GetCharCount(byte[] bytes, int index, int count) => GetCharCount(bytes, index, count, false);

    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        GetChars(bytes, byteIndex, byteCount, chars, charIndex, false);

    public override int GetCharCount(byte[] bytes, int index, int count, bool flush) =>
        Current.GetCharCount(Complete(Encoding.Part(bytes, index, count), flush, out _));

    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex, bool flush) =>
        GetChars(Encoding.Part(bytes, byteIndex, byteCount), Encoding.Rest(chars, charIndex), flush);

    public override int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars, bool flush)
    {
        int count = Current.GetChars(Complete(bytes, flush, out byte[] held), chars);
        _held = held;
        return count;
    }

    private ReadOnlySpan<byte> Complete(ReadOnlySpan<byte> piece, bool flush, out byte[] held)
    {
        ReadOnlySpan<byte> all = _held.Length == 0 ? piece : (byte[])[.. _held, .. piece];
        int complete = all.Length - (flush ? 0 : _encoding.IncompleteTail(all));
        held = all.Slice(complete).ToArray();
        return all.Slice(0, complete);
    }
}
