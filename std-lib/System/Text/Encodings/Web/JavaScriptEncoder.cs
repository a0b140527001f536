using System.Text.Unicode;

namespace System.Text.Encodings.Web;

/// <summary>Chooses the characters that JSON text escapes.</summary>
public abstract class JavaScriptEncoder : TextEncoder
{
    private const string SpecialInHtml = "&'+<>`";

    /// <summary>For each ASCII character, whether it is written as it is.</summary>
    internal readonly bool[] IsPlain = new bool[0x80];
    private readonly UnicodeRange[] _allowed;
    private readonly bool _guardsHtml;

    private JavaScriptEncoder(UnicodeRange[] allowed, bool guardsHtml)
    {
        (_allowed, _guardsHtml) = (allowed, guardsHtml);
        for (char c = ' '; c < 0x7F; c++)
            IsPlain[c] = c is not ('"' or '\\') && !(guardsHtml && SpecialInHtml.Contains(c)) && IsAllowed(c);
    }

    public static JavaScriptEncoder Default => field ??= Create(UnicodeRanges.BasicLatin);

    public static JavaScriptEncoder UnsafeRelaxedJsonEscaping =>
        field ??= new Builtin([UnicodeRanges.All], guardsHtml: false);

    public static JavaScriptEncoder Create(params UnicodeRange[] allowedRanges) =>
        new Builtin([.. allowedRanges], guardsHtml: true);

    public override bool WillEncode(int unicodeScalar) =>
        unicodeScalar < IsPlain.Length
            ? !IsPlain[unicodeScalar]
            : unicodeScalar is > char.MaxValue or 0xFEFF || !IsAllowed(unicodeScalar)
                || char.GetUnicodeCategory(
                    (char)unicodeScalar) is (>= UnicodeCategory.SpaceSeparator and <= UnicodeCategory.PrivateUse
                        and not UnicodeCategory.Format) or UnicodeCategory.OtherNotAssigned;

    public override string Encode(string value)
    {
        var text = new StringBuilder(value.Length + 16);
        for (int i = 0; i < value.Length; i++)
        {
            char c = value[i];
            bool isLone = char.IsSurrogate(c) && !char.IsSurrogatePair(value, i)
                && !(i > 0 && char.IsSurrogatePair(value, i - 1));
            if (!WillEncode(c))
                text.Append(c);
            else if (Json.JsonText.EscapedCharacters.IndexOf(c) is >= 0 and int letter && !(c == '"' && _guardsHtml))
                text.Append('\\').Append(Json.JsonText.EscapeLetters[letter]);
            else
                text.Append($"\\u{(isLone ? 0xFFFD : c):X4}");
        }

        return text.ToString();
    }

    private bool IsAllowed(int code)
    {
        foreach (UnicodeRange range in _allowed)
        {
            if ((uint)(code - range.FirstCodePoint) < range.Length)
                return true;
        }

        return false;
    }

    private sealed class Builtin(UnicodeRange[] allowed, bool guardsHtml) : JavaScriptEncoder(allowed, guardsHtml);
}
