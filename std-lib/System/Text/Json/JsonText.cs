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
        string escaped = Transcode(spelling);
        if (!isEscaped)
            return escaped;

        var text = new TextBuilder(escaped.Length);
        bool wantsLowHalf = false;
        for (int i = 0; i < escaped.Length; i++)
        {
            char next = escaped[i] == '\\' ? ReadEscape(escaped, ref i) : escaped[i];
            if (wantsLowHalf != char.IsLowSurrogate(next))
                throw Unpaired();
            wantsLowHalf = char.IsHighSurrogate(next);
            text.Append(next);
        }

        return wantsLowHalf ? throw Unpaired() : text.ToString();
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

    /// <summary>Moves from the backslash of an escape to its last character.</summary>
    private static char ReadEscape(string text, ref int at)
    {
        if (text[++at] != 'u')
            return EscapedCharacters[EscapeLetters.IndexOf(text[at])];

        int code = 0;
        for (int end = at + 4; at < end;)
            code = 16 * code + (text[++at] <= '9' ? text[at] - '0' : (text[at] | ' ') - 'a' + 10);
        return (char)code;
    }

    private static Exception Unpaired() =>
        JsonToken.Mismatch(new InvalidOperationException("The JSON string holds half of a surrogate pair."));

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
