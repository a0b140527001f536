using System.Linq;

namespace System.Globalization;

/// <summary>Converts domain names between Unicode and ASCII.</summary>
public sealed class IdnMapping
{
    private const int LongestLabel = 63;

    public bool UseStd3AsciiRules { get; set; }

    public string GetAscii(string unicode)
    {
        Require.NotNull(unicode, nameof(unicode));
        string folded = unicode.Normalize(NormalizationForm.FormKC).ToLowerInvariant().Replace('\u3002', '.');
        return Checked(Punycode.Encode(Checked(folded, nameof(unicode))), nameof(unicode));
    }

    public string GetAscii(string unicode, int index) =>
        GetAscii(Require.Text(unicode, nameof(unicode))[index..].ToString());

    public string GetAscii(string unicode, int index, int count) =>
        GetAscii(Require.Text(unicode, nameof(unicode)).Slice(index, count).ToString());

    public string GetUnicode(string ascii)
    {
        Require.NotNull(ascii, nameof(ascii));
        return Punycode.Decode(Checked(ascii, nameof(ascii)));
    }

    public string GetUnicode(string ascii, int index) =>
        GetUnicode(Require.Text(ascii, nameof(ascii))[index..].ToString());

    public string GetUnicode(string ascii, int index, int count) =>
        GetUnicode(Require.Text(ascii, nameof(ascii)).Slice(index, count).ToString());

    private string Checked(string name, string parameter) =>
        (name.EndsWith('.') ? name[..^1] : name).Split('.').All(IsLabel)
            ? name
            : throw new ArgumentException($"'{name}' is not a valid domain name.", parameter);

    private bool IsLabel(string label) => label is [not '-', ..] and [.., not '-'] and { Length: <= LongestLabel }
        && label.All(c => !UseStd3AsciiRules || !char.IsAscii(c) || char.IsAsciiLetterOrDigit(c) || c == '-');
}
