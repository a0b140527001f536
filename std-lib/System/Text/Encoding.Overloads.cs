namespace System.Text;

/// <summary>The forms of conversion. A program's own encoding gets them all from the abstract ones.</summary>
public abstract unsafe partial class Encoding
{
    public abstract int GetMaxByteCount(int charCount);

    public abstract int GetMaxCharCount(int byteCount);

    public abstract int GetByteCount(char[] chars, int index, int count);

    public virtual int GetByteCount(char[] chars) => GetByteCount(Require.Elements(chars, nameof(chars)));

    public virtual int GetByteCount(string s) => GetByteCount(Require.Text(s, nameof(s)));

    public int GetByteCount(string s, int index, int count) =>
        GetByteCount(Require.Text(s, nameof(s)).Slice(index, count));

    public virtual int GetByteCount(char* chars, int count) => GetByteCount(new ReadOnlySpan<char>(chars, count));

    public virtual int GetByteCount(ReadOnlySpan<char> chars) =>
        _codec != null ? CountBytes(chars) : GetByteCount(chars.ToArray(), 0, chars.Length);

    public abstract int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex);

    public virtual byte[] GetBytes(char[] chars) => Encode(Require.Elements(chars, nameof(chars)));

    public virtual byte[] GetBytes(char[] chars, int index, int count) => Encode(Part(chars, index, count));

    public virtual byte[] GetBytes(string s) => Encode(Require.Text(s, nameof(s)));

    public byte[] GetBytes(string s, int index, int count) => Encode(Require.Text(s, nameof(s)).Slice(index, count));

    public virtual int GetBytes(string s, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        GetBytes(Require.Text(s, nameof(s)).Slice(charIndex, charCount), Rest(bytes, byteIndex));

    public virtual int GetBytes(char* chars, int charCount, byte* bytes, int byteCount) =>
        GetBytes(new ReadOnlySpan<char>(chars, charCount), new Span<byte>(bytes, byteCount));

    public virtual int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes) =>
        _codec != null ? Encode(chars, bytes) : Deliver<byte>(Encode(chars), bytes);

    public virtual bool TryGetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten)
    {
        bool fits = GetByteCount(chars) <= bytes.Length;
        bytesWritten = fits ? GetBytes(chars, bytes) : 0;
        return fits;
    }

    public abstract int GetCharCount(byte[] bytes, int index, int count);

    public virtual int GetCharCount(byte[] bytes) => GetCharCount(Require.Elements(bytes, nameof(bytes)));

    public virtual int GetCharCount(byte* bytes, int count) => GetCharCount(new ReadOnlySpan<byte>(bytes, count));

    public virtual int GetCharCount(ReadOnlySpan<byte> bytes) => Decode(bytes).Length;

    public abstract int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex);

    public virtual char[] GetChars(byte[] bytes) => Decode(Require.Elements(bytes, nameof(bytes))).ToCharArray();

    public virtual char[] GetChars(byte[] bytes, int index, int count) =>
        Decode(Part(bytes, index, count)).ToCharArray();

    public virtual int GetChars(byte* bytes, int byteCount, char* chars, int charCount) =>
        GetChars(new ReadOnlySpan<byte>(bytes, byteCount), new Span<char>(chars, charCount));

    public virtual int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars) => Decode(bytes, chars);

    public virtual bool TryGetChars(ReadOnlySpan<byte> bytes, Span<char> chars, out int charsWritten) =>
        TextBuilder.TryCopy(Decode(bytes), chars, out charsWritten);

    public virtual string GetString(byte[] bytes) => Decode(Require.Elements(bytes, nameof(bytes)));

    public virtual string GetString(byte[] bytes, int index, int count) => Decode(Part(bytes, index, count));

    public string GetString(ReadOnlySpan<byte> bytes) => Decode(bytes);

    public string GetString(byte* bytes, int byteCount) => Decode(new ReadOnlySpan<byte>(bytes, byteCount));

    internal static ReadOnlySpan<T> Part<T>(T[] array, int index, int count) =>
        Require.Elements(array, NameFor<T>()).Slice(index, count);

    internal static Span<T> Rest<T>(T[] array, int index) => Require.Elements(array, NameFor<T>()).Slice(index);

    internal static int Deliver<T>(ReadOnlySpan<T> result, Span<T> destination) =>
        result.TryCopyTo(destination) ? result.Length : throw TooShort<T>();

    private static string NameFor<T>() => typeof(T) == typeof(byte) ? "bytes" : "chars";

    private static Exception TooShort<T>() => new ArgumentException("The destination is too short.", NameFor<T>());
}
