namespace System.Text.Json;

/// <summary>Strings as JSON spells them.</summary>
internal static class JsonText
{
    public const string EscapeLetters = "\"\\/bfnrt";
    public const string EscapedCharacters = "\"\\/\b\f\n\r\t";
    private static readonly UTF8Encoding s_strict = new(false, throwOnInvalidBytes: true);

    public static byte[] Encode(ReadOnlySpan<char> text)
    {
        var bytes = new byte[Encoding.UTF8.GetByteCount(text)];
        Encoding.UTF8.GetBytes(text, bytes);
        return bytes;
    }

    public static ReadOnlyMemory<byte> ReadAll(IO.Stream stream)
    {
        Require.NotNull(stream, "utf8Json");
        var bytes = new IO.MemoryStream();
        stream.CopyTo(bytes);
        return WithoutMark(bytes);
    }

    public static async Threading.Tasks.Task<ReadOnlyMemory<byte>> ReadAllAsync(
        IO.Stream stream, Threading.CancellationToken cancellation)
    {
        var bytes = new IO.MemoryStream();
        await stream.CopyToAsync(bytes, cancellation).ConfigureAwait(false);
        return WithoutMark(bytes);
    }

    /// <summary>The string that lies between a pair of quotes, whose escapes are known to be well formed.</summary>
    public static string Decode(ReadOnlySpan<byte> spelling, bool isEscaped)
    {
        if (!isEscaped)
            return Transcode(spelling);

        var text = new StringBuilder(spelling.Length);
        while (spelling.IndexOf((byte)'\\') is >= 0 and int at)
        {
            text.Append(Transcode(spelling[..at]));
            bool isCode = spelling[at + 1] == 'u';
            text.Append(
                isCode
                    ? (char)Convert.ToUInt16(Transcode(spelling.Slice(at + 2, 4)), 16)
                    : EscapedCharacters[EscapeLetters.IndexOf((char)spelling[at + 1])]);
            spelling = spelling[(at + (isCode ? 6 : 2))..];
        }

        return text.Append(Transcode(spelling)).ToString();
    }

    public static ReadOnlySpan<byte> Unescape(ReadOnlySpan<byte> spelling, bool isEscaped) =>
        isEscaped ? Encode(Decode(spelling, true)) : spelling;

    /// <summary>One step of a JSONPath: to a property, or else to an element.</summary>
    public static string Step(string name, int index) =>
        name == null ? $"[{index}]" : name.AsSpan().ContainsAny(". '/\"[]()\\\t\n") ? $"['{name}']" : "." + name;

    private static ReadOnlyMemory<byte> WithoutMark(IO.MemoryStream bytes) =>
        bytes.GetBuffer().AsMemory(0, (int)bytes.Length) is var all && all.Span is [0xEF, 0xBB, 0xBF, ..]
            ? all[3..]
            : all;

    private static string Transcode(ReadOnlySpan<byte> bytes)
    {
        try
        {
            return s_strict.GetString(bytes);
        }
        catch (DecoderFallbackException failure)
        {
            throw JsonToken.Mismatch(new InvalidOperationException("The JSON string is not valid UTF-8.", failure));
        }
    }
}
