using System.Buffers;

namespace System.Text.Codecs;

/// <summary>The conversion of valid text by a built-in encoding. <see cref="Encoding"/> deals with the rest.</summary>
internal abstract class Codec(int codePage, string webName, string name)
{
    public int CodePage => codePage;

    public string WebName => webName;

    public string Name => name;

    /// <summary>The most bytes that a character takes.</summary>
    public abstract int MaxWidth { get; }

    /// <summary>The fewest bytes that a character takes.</summary>
    public abstract int MinWidth { get; }

    /// <summary>Whether it takes text that is not valid too, and does what the default fallback would.</summary>
    public virtual bool Repairs => false;

    /// <summary>How many characters at the start can be encoded: by default, those before a lone surrogate.</summary>
    public virtual int EncodableLength(ReadOnlySpan<char> chars)
    {
        int length = 0;
        while (length < chars.Length
            && Rune.DecodeFromUtf16(chars.Slice(length), out _, out int width) == OperationStatus.Done)
            length += width;
        return length;
    }

    /// <summary>How many bytes at the start are valid, and how many after them make one fault.</summary>
    public abstract int DecodableLength(ReadOnlySpan<byte> bytes, out int faultLength);

    public virtual int CountBytes(ReadOnlySpan<char> chars) => checked(chars.Length * MinWidth);

    public abstract int Encode(ReadOnlySpan<char> chars, Span<byte> bytes);

    public abstract int Decode(ReadOnlySpan<byte> bytes, Span<char> chars);

    /// <summary>How many bytes at the end start a character that more input could complete.</summary>
    public virtual int IncompleteTail(ReadOnlySpan<byte> bytes) => bytes.Length % MinWidth;
}
