namespace System.Text;

/// <summary>Converts between text and bytes. What cannot be converted becomes a replacement character.</summary>
public abstract class Encoding
{
    private protected const char Replacement = '\uFFFD';

    private protected Encoding()
    {
    }

    public static Encoding UTF8 { get; } = new UTF8Encoding(true);

    public static Encoding Default { get; } = new UTF8Encoding(false);

    public static Encoding ASCII { get; } = new ASCIIEncoding();

    public static Encoding Latin1 { get; } = new Latin1Encoding();

    public static Encoding Unicode { get; } = new UnicodeEncoding();

    public static Encoding BigEndianUnicode { get; } = new UnicodeEncoding(true, true);

    public static Encoding UTF32 { get; } = new UTF32Encoding();

    public virtual string WebName => throw new NotSupportedException();

    public virtual int CodePage => 0;

    private static Encoding[] Known => new[] { UTF8, ASCII, Latin1, Unicode, BigEndianUnicode, UTF32 };

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes) =>
        dstEncoding.GetBytes(srcEncoding.GetString(bytes));

    public static Encoding GetEncoding(int codepage) =>
        Array.Find(Known, known => known.CodePage == codepage)
            ?? throw new NotSupportedException("Code page " + codepage + " is not available.");

    public static Encoding GetEncoding(string name)
    {
        Require.NotNull(name, nameof(name));
        return Array.Find(Known, known => known.WebName.Equals(name, StringComparison.OrdinalIgnoreCase))
            ?? throw new ArgumentException("The encoding '" + name + "' is not available.", nameof(name));
    }

    public virtual Decoder GetDecoder() => Decoder.For(this);

    public virtual byte[] GetPreamble() => Array.Empty<byte>();

    public abstract int GetMaxByteCount(int charCount);

    public virtual int GetMaxCharCount(int byteCount) => checked(byteCount + 1);

    public virtual ReadOnlySpan<byte> Preamble => GetPreamble();

    public virtual int GetByteCount(string s) => GetBytes(s).Length;

    public virtual int GetByteCount(char[] chars) => GetBytes(chars).Length;

    public virtual int GetByteCount(ReadOnlySpan<char> chars) => Encode(chars).Length;

    public virtual byte[] GetBytes(string s) => Encode(Require.Text(s, nameof(s))).ToArray();

    public virtual byte[] GetBytes(char[] chars) => GetBytes(chars, 0, chars?.Length ?? 0);

    public virtual byte[] GetBytes(char[] chars, int index, int count) =>
        Encode(Require.Elements(chars, nameof(chars)).Slice(index, count)).ToArray();

    public virtual int GetBytes(string s, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        GetBytes(Require.Text(s, nameof(s)).Slice(charIndex, charCount), bytes.AsSpan(byteIndex));

    public virtual int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        ReadOnlySpan<byte> encoded = Encode(chars);
        encoded.CopyTo(bytes);
        return encoded.Length;
    }

    public virtual int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        GetBytes(chars.AsSpan(charIndex, charCount), bytes.AsSpan(byteIndex));

    public virtual int GetCharCount(ReadOnlySpan<byte> bytes) => Decode(bytes).Length;

    public virtual char[] GetChars(byte[] bytes, int index, int count) => GetString(bytes, index, count).ToCharArray();

    public virtual int GetCharCount(byte[] bytes) => GetChars(bytes).Length;

    public virtual char[] GetChars(byte[] bytes) => Decode(Require.Elements(bytes, nameof(bytes))).ToArray();

    public virtual int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        ReadOnlySpan<char> decoded = Decode(bytes);
        decoded.CopyTo(chars);
        return decoded.Length;
    }

    public virtual string GetString(byte[] bytes) => GetString(Require.Elements(bytes, nameof(bytes)));

    public virtual string GetString(byte[] bytes, int index, int count) =>
        GetString(Require.Elements(bytes, nameof(bytes)).Slice(index, count));

    public string GetString(ReadOnlySpan<byte> bytes) => Decode(bytes).ToString();

    public unsafe string GetString(byte* bytes, int byteCount) => GetString(new ReadOnlySpan<byte>(bytes, byteCount));

    /// <summary>Encodes into a span of <see cref="GetMaxByteCount"/> bytes, and returns how many it used.</summary>
    internal abstract int EncodeInto(ReadOnlySpan<char> chars, Span<byte> bytes);

    /// <summary>
    /// Decodes into a span of <see cref="GetMaxCharCount"/> characters, and returns how many it used.
    /// </summary>
    internal abstract int DecodeInto(ReadOnlySpan<byte> bytes, Span<char> chars);

    /// <summary>How many bytes at the end start a character that more input could complete.</summary>
    internal virtual int IncompleteTail(ReadOnlySpan<byte> bytes) => 0;

    private ReadOnlySpan<byte> Encode(ReadOnlySpan<char> chars)
    {
        var bytes = new byte[GetMaxByteCount(chars.Length)];
        return new ReadOnlySpan<byte>(bytes, 0, EncodeInto(chars, bytes));
    }

    private ReadOnlySpan<char> Decode(ReadOnlySpan<byte> bytes)
    {
        var chars = new char[GetMaxCharCount(bytes.Length)];
        return new ReadOnlySpan<char>(chars, 0, DecodeInto(bytes, chars));
    }

    private protected static int Narrow(ReadOnlySpan<char> chars, Span<byte> bytes, char highest)
    {
        for (int i = 0; i < chars.Length; i++)
            bytes[i] = (byte)(chars[i] <= highest ? chars[i] : '?');

        return chars.Length;
    }

    private protected static int Widen(ReadOnlySpan<byte> bytes, Span<char> chars, char highest)
    {
        for (int i = 0; i < bytes.Length; i++)
            chars[i] = bytes[i] <= highest ? (char)bytes[i] : '?';

        return bytes.Length;
    }
}
