using System.Buffers;

namespace System;

/// <summary>Writes characters as <c>%XX</c> for each of their bytes in UTF-8.</summary>
internal static class PercentEncoding
{
    public const string Unreserved = "-._~";

    public static string Escape(string text, string kept, string byteFormat = "X2")
    {
        var escaped = new StringBuilder();
        foreach (byte part in Encoding.UTF8.GetBytes(text))
        {
            if (char.IsAsciiLetterOrDigit((char)part) || kept.Contains((char)part))
                escaped.Append((char)part);
            else
                escaped.Append('%').Append(part.ToString(byteFormat));
        }

        return escaped.ToString();
    }

    /// <summary>Like <see cref="Escape"/>, but escapes that are already there stay, unless they are needless.</summary>
    public static string Normalize(string text, string kept)
    {
        var result = new StringBuilder();
        for (int i = 0; i < text.Length;)
        {
            int end =
                Uri.IsHexEncoding(text, i) ? i + 3 : text.IndexOf('%', i + 1) is >= 0 and int next ? next : text.Length;
            string piece = text[i..end];
            bool isNeeded = Uri.IsHexEncoding(text, i) && Escape(Unescape(piece), Unreserved).Length > 1;
            result.Append(isNeeded ? piece : Escape(Unescape(piece), kept));
            i = end;
        }

        return result.ToString();
    }

    /// <summary>Undoes the escapes that spell valid UTF-8, apart from those of some characters.</summary>
    public static string Unescape(string text, string stayEscaped = "")
    {
        var result = new StringBuilder();
        Span<byte> bytes = stackalloc byte[4];
        for (int i = 0; i < text.Length;)
        {
            int count = 0;
            for (; count < bytes.Length && Uri.IsHexEncoding(text, i + 3 * count); count++)
                bytes[count] = byte.Parse(text.AsSpan(i + 3 * count + 1, 2), NumberStyles.AllowHexSpecifier);

            bool isEscape = Rune.DecodeFromUtf8(bytes[..count], out Rune rune, out count) == OperationStatus.Done
                && !(rune.IsAscii && stayEscaped.Contains((char)rune.Value));
            result.Append(isEscape ? rune.ToString() : text.AsSpan(i, 1));
            i += isEscape ? 3 * count : 1;
        }

        return result.ToString();
    }
}
