namespace System.Text;

/// <summary>Decodes bytes that arrive in pieces, and holds back a character that a piece cuts short.</summary>
public abstract class Decoder
{
    private readonly Encoding _encoding;
    private byte[] _held = Array.Empty<byte>();

    private Decoder(Encoding encoding)
    {
        _encoding = encoding;
    }

    public virtual void Reset() => _held = Array.Empty<byte>();

    public virtual int GetCharCount(byte[] bytes, int index, int count) =>
        Decode(bytes.AsSpan(index, count), false, out _).Length;

    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        GetChars(bytes, byteIndex, byteCount, chars, charIndex, false);

    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex, bool flush) =>
        GetChars(bytes.AsSpan(byteIndex, byteCount), chars.AsSpan(charIndex), flush);

    public virtual int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars, bool flush)
    {
        string text = Decode(bytes, flush, out _held);
        text.CopyTo(chars);
        return text.Length;
    }

    internal static Decoder For(Encoding encoding) => new Concrete(encoding);

    private string Decode(ReadOnlySpan<byte> bytes, bool flush, out byte[] held)
    {
        Span<byte> all = new byte[_held.Length + bytes.Length];
        _held.CopyTo(all);
        bytes.CopyTo(all.Slice(_held.Length));
        int complete = all.Length - (flush ? 0 : _encoding.IncompleteTail(all));
        held = all.Slice(complete).ToArray();
        return _encoding.GetString(all.Slice(0, complete));
    }

    private sealed class Concrete : Decoder
    {
        public Concrete(Encoding encoding) : base(encoding)
        {
        }
    }
}
