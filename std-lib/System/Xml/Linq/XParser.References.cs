using System.IO;

namespace System.Xml.Linq;

// Encodings, the document type, and references to entities.
internal sealed partial class XParser
{
    private const int MostEntityCharacters = 10_000_000;
    private const int DeepestEntity = 64;
    private InternalSubset _subset;
    private int _expanded;

    public static string Decode(Stream stream)
    {
        var bytes = new MemoryStream();
        stream.CopyTo(bytes);
        return Decode(bytes.ToArray());
    }

    /// <summary>Decodes by the byte order mark, or else by what the declaration says.</summary>
    public static string Decode(byte[] bytes)
    {
        string start = Encoding.Latin1.GetString(
            bytes, 0, bytes is [(byte)'<', (byte)'?', ..] ? bytes.AsSpan().IndexOf((byte)'>') + 1 : 0);
        string name = start.Split("encoding") is [_, string rest] && rest.Split('"', '\'') is [_, string quoted, ..]
            ? quoted
            : "utf-8";
        Encoding encoding = Encoding.GetEncoding(name);
        return new StreamReader(new MemoryStream(bytes), encoding is UnicodeEncoding ? null : encoding).ReadToEnd();
    }

    private XDocumentType ReadDocumentType()
    {
        if (_open != _document || _document.Root != null || _subset != null)
            throw Fail("A document type cannot stand here.");

        SkipSpace();
        string name = ReadName();
        SkipSpace();
        string publicId = Take("PUBLIC") ? ReadQuoted() : null;
        string systemId = publicId != null || Take("SYSTEM") ? ReadQuoted() : null;
        SkipSpace();
        string subset = Take("[") ? ReadSubset() : "";
        SkipSpace();
        Expect(">");
        _subset = new(subset);
        return new(name, publicId, systemId, subset);
    }

    private string ReadSubset()
    {
        int start = _position;
        while (!Take("]"))
        {
            if (Take("<!--"))
                ReadUpTo("-->");
            else if (Next is '"' or '\'')
                ReadQuoted();
            else
                _position += _position < _text.Length ? 1 : throw Fail("']' is missing.");
        }

        return _text[start..(_position - 1)];
    }

    private string Unescape(string text, int depth = 0)
    {
        if (!text.Contains('&'))
            return text;

        string[] parts = text.Split('&');
        for (int i = 1; i < parts.Length; i++)
        {
            int end = parts[i].IndexOf(';');
            parts[i] = Expand(parts[i][..Math.Max(end, 0)], depth) + parts[i][(end + 1)..];
        }

        return string.Concat(parts);
    }

    private string Expand(string entity, int depth) => entity switch
    {
        "lt" => "<",
        "gt" => ">",
        "amp" => "&",
        "quot" => "\"",
        "apos" => "'",
        ['#', 'x', .. var digits] => Character(digits, NumberStyles.AllowHexSpecifier),
        ['#', .. var digits] => Character(digits, NumberStyles.None),
        _ when _subset?.Entities.GetValueOrDefault(entity) is { } value =>
            (_expanded += value.Length) > MostEntityCharacters || depth == DeepestEntity
                ? throw Fail($"The entity '{entity}' expands too far.")
                : value.Contains('<')
                    ? throw Fail($"The entity '{entity}' holds markup, which is not supported.")
                    : Unescape(value, depth + 1),
        _ => throw Fail($"The reference '&{entity}' is not known."),
    };

    private string Character(string digits, NumberStyles style) =>
        int.TryParse(digits, style, null, out int code) && Rune.IsValid(code) && code is >= ' ' or '\t' or '\n' or '\r'
            ? char.ConvertFromUtf32(code)
            : throw Fail($"'{digits}' is not the number of a character.");
}
