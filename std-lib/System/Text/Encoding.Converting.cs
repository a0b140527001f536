namespace System.Text;

/// <summary>Runs the codec over what is valid, and the fallbacks over what is not.</summary>
public abstract partial class Encoding
{
    /// <summary>Encodes into a span of <see cref="GetMaxByteCount"/> bytes, and returns how many it used.</summary>
    internal int EncodeInto(ReadOnlySpan<char> chars, Span<byte> bytes) =>
        _codec != null ? _codec.Encode(Encodable(chars), bytes) : GetBytes(chars, bytes);

    /// <summary>
    /// Decodes into a span of <see cref="GetMaxCharCount"/> characters, and returns how many it used.
    /// </summary>
    internal int DecodeInto(ReadOnlySpan<byte> bytes, Span<char> chars) => Decode(bytes, chars);

    /// <summary>How many bytes at the end start a character that more input could complete.</summary>
    internal int IncompleteTail(ReadOnlySpan<byte> bytes) => _codec?.IncompleteTail(bytes) ?? 0;

    /// <summary>How much of an input, that does not all fit, converts to whole characters that do.</summary>
    internal static int LongestFit(int length, int room, Func<int, int> sizeOf)
    {
        int longest = Boundary(room + 1) - 1;
        return longest > 0 && sizeOf(longest) > 0
            ? Boundary(sizeOf(longest))
            : throw new ArgumentException("The destination is too short for one character.");

        int Boundary(int size)
        {
            (int low, int high) = (0, length);
            while (low < high)
                (low, high) = sizeOf((low + high) >>> 1) < size
                    ? (((low + high) >>> 1) + 1, high)
                    : (low, (low + high) >>> 1);
            return low;
        }
    }

    private protected int MaxBytes(int charCount) =>
        Fit(
            (Require.NotNegative(charCount, nameof(charCount)) + 1) * _codec.MaxWidth
                * Math.Max(_encoderFallback?.MaxCharCount ?? 1, 1),
            nameof(charCount));

    private protected int MaxChars(int byteCount)
    {
        // A decoder may hold the start of a character from an earlier call.
        long count = Require.NotNegative(byteCount, nameof(byteCount));
        long most = _codec.MaxWidth switch { 1 => count, 2 => (count + 1) / 2 + 1, 3 => count + 1, _ => count / 2 + 2 };
        return Fit(most * Math.Max(_decoderFallback?.MaxCharCount ?? 1, 1), nameof(byteCount));
    }

    private protected int CountBytes(ReadOnlySpan<char> chars) => _codec.CountBytes(Encodable(chars));

    private protected int Encode(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        chars = Encodable(chars);
        bool fits = (long)chars.Length * _codec.MaxWidth <= bytes.Length || _codec.CountBytes(chars) <= bytes.Length;
        return fits ? _codec.Encode(chars, bytes) : throw TooShort<byte>();
    }

    private protected int Decode(ReadOnlySpan<byte> bytes, Span<char> chars) =>
        chars.Length >= bytes.Length && IsDecodable(bytes)
            ? _codec.Decode(bytes, chars)
            : Deliver(Decode(bytes).Text, chars);

    private protected string Decode(ReadOnlySpan<byte> bytes)
    {
        if (_codec == null)
        {
            var chars = new char[GetCharCount(bytes.ToArray(), 0, bytes.Length)];
            return new string(chars, 0, GetChars(bytes.ToArray(), 0, bytes.Length, chars, 0));
        }

        if (!IsDecodable(bytes))
            return DecodeWithFallback(bytes);

        string text = bytes.IsEmpty ? "" : string.Allocate(bytes.Length / Math.Min(_codec.MinWidth, 2));
        return text.Substring(0, _codec.Decode(bytes, text.Units));
    }

    private static int Fit(long count, string name) =>
        count <= int.MaxValue ? (int)count : throw new ArgumentOutOfRangeException(name);

    private byte[] Encode(ReadOnlySpan<char> chars)
    {
        if (_codec == null)
        {
            var own = new byte[GetByteCount(chars)];
            GetBytes(chars.ToArray(), 0, chars.Length, own, 0);
            return own;
        }

        chars = Encodable(chars);
        var bytes = new byte[_codec.CountBytes(chars)];
        _codec.Encode(chars, bytes);
        return bytes;
    }

    private bool IsDecodable(ReadOnlySpan<byte> bytes) =>
        _codec != null
            && ((_codec.Repairs && _decoderFallback == null) || _codec.DecodableLength(bytes, out _) == bytes.Length);

    private ReadOnlySpan<char> Encodable(ReadOnlySpan<char> chars) =>
        (_codec.Repairs && _encoderFallback == null) || _codec.EncodableLength(chars) == chars.Length
            ? chars
            : Substitute(chars);

    private string Substitute(ReadOnlySpan<char> chars)
    {
        var text = new TextBuilder(chars.Length);
        EncoderFallbackBuffer fallback = EncoderFallback.CreateFallbackBuffer();
        for (int index = 0; ; index++)
        {
            int length = _codec.EncodableLength(chars.Slice(index));
            text.Append(chars.Slice(index, length));
            if ((index += length) == chars.Length)
                break;

            if (index + 1 < chars.Length && char.IsSurrogatePair(chars[index], chars[index + 1]))
                fallback.Fallback(chars[index], chars[index + 1], index++);
            else
                fallback.Fallback(chars[index], index);
            for (char c; (c = fallback.GetNextChar()) != '\0';)
                text.Append(c);
        }

        return _codec.EncodableLength(text.Written) == text.Length
            ? text.ToString()
            : throw new ArgumentException("The fallback's own text cannot be encoded.", nameof(chars));
    }

    private string DecodeWithFallback(ReadOnlySpan<byte> bytes)
    {
        var text = new TextBuilder(bytes.Length);
        DecoderFallbackBuffer fallback = DecoderFallback.CreateFallbackBuffer();
        for (int index = 0, faultLength; ; index += faultLength)
        {
            int length = _codec.DecodableLength(bytes.Slice(index), out faultLength);
            int start = text.Length;
            text.Length = start + _codec.Decode(bytes.Slice(index, length), text.Extend(length));
            if ((index += length) == bytes.Length)
                return text.ToString();

            fallback.Fallback(bytes.Slice(index, faultLength).ToArray(), index);
            for (char c; (c = fallback.GetNextChar()) != '\0';)
                text.Append(c);
        }
    }
}
