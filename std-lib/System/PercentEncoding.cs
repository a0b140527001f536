namespace System;

/// <summary>Writes characters as <c>%XX</c> for each of their bytes in UTF-8.</summary>
internal static class PercentEncoding
{
    public static string Escape(string text, string kept)
    {
        var escaped = new StringBuilder();
        foreach (byte part in Encoding.UTF8.GetBytes(text))
        {
            if (char.IsAsciiLetterOrDigit((char)part) || kept.Contains((char)part))
                escaped.Append((char)part);
            else
                escaped.Append('%').Append(part.ToString("X2"));
        }

        return escaped.ToString();
    }

    /// <summary>Undoes the escapes, apart from those of some characters.</summary>
    public static string Unescape(string text, string stayEscaped = "")
    {
        byte[] bytes = Encoding.UTF8.GetBytes(text);
        int length = 0;
        for (int i = 0; i < bytes.Length; i++)
        {
            bool isEscape = bytes[i] == '%' && i + 2 < bytes.Length && char.IsAsciiHexDigit((char)bytes[i + 1])
                && char.IsAsciiHexDigit((char)bytes[i + 2]);
            char value = isEscape
                ? (char)(16 * char.DigitValue((char)bytes[i + 1]) + char.DigitValue((char)bytes[i + 2]))
                : '%';
            isEscape &= !stayEscaped.Contains(value);
            bytes[length++] = isEscape ? (byte)value : bytes[i];
            i += isEscape ? 2 : 0;
        }

        return Encoding.UTF8.GetString(bytes, 0, length);
    }
}
