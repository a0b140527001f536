using System.IO;

namespace System.Net;

/// <summary>Escapes text for web pages and query strings.</summary>
public static class WebUtility
{
    internal const string KeptInUrls = "-_.!*() ";
    private const string Markup = "<>&\"'";

    private static readonly string[] s_entities = { "&lt;", "&gt;", "&amp;", "&quot;", "&#39;" };

    [return: NotNullIfNotNull(nameof(value))]
    public static string? HtmlEncode(string? value)
    {
        if (value == null)
            return null;

        var text = new StringBuilder();
        foreach (Rune rune in value.EnumerateRunes())
        {
            int markup = rune.IsAscii ? Markup.IndexOf((char)rune.Value) : -1;
            text.Append(
                markup >= 0
                    ? s_entities[markup]
                    : rune.Value is >= 0xA0 and <= 0xFF or > 0xFFFF ? "&#" + rune.Value + ";" : rune.ToString());
        }

        return text.ToString();
    }

    public static void HtmlEncode(string? value, TextWriter output) => output.Write(HtmlEncode(value));

    [return: NotNullIfNotNull(nameof(value))]
    public static string? HtmlDecode(string? value)
    {
        if (value == null)
            return null;

        string[] pieces = value.Split('&');
        var text = new StringBuilder(pieces[0]);
        foreach (string piece in pieces.AsSpan(1))
        {
            if (piece.IndexOf(';') is > 0 and int end && HtmlEntities.Resolve(piece[..end]) is Rune character)
                text.Append(character.ToString()).Append(piece.AsSpan(end + 1));
            else
                text.Append('&').Append(piece);
        }

        return text.ToString();
    }

    public static void HtmlDecode(string? value, TextWriter output) => output.Write(HtmlDecode(value));

    [return: NotNullIfNotNull(nameof(value))]
    public static string? UrlEncode(string? value) =>
        value == null ? null : PercentEncoding.Escape(value, KeptInUrls).Replace(' ', '+');

    [return: NotNullIfNotNull(nameof(encodedValue))]
    public static string? UrlDecode(string? encodedValue) =>
        encodedValue == null ? null : PercentEncoding.Unescape(encodedValue.Replace('+', ' '));
}
