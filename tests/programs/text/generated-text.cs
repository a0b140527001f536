// Compares, searches and encodes seeded random text.
using System;
using System.Globalization;
using System.Linq;
using System.Text;
using static Cases;

var cultures = new[] { "", "en-US", "de-DE", "sv-SE", "tr-TR", "cs-CZ", "da-DK", "es-ES" }.Select(
    CultureInfo.GetCultureInfo).ToArray();
string Plain() => Join(4, "a", "A", "b", "B", "ch", "h", "i", "I", "z", "1", "10", " ", "-", "_", ".", "aa");
string Word() =>
    Pick(
        Plain(),
        Join(
            4,
            "a",
            "A",
            "ä",
            "Ä",
            "e",
            "é",
            "e\u0301",
            "ß",
            "ss",
            "z",
            "ñ",
            "n",
            "ı",
            "İ",
            "я",
            "\u00AD",
            "-",
            "2",
            "中"));
string Show(params Func<object>[] results) => string.Join(" ", results.Select(Try));

Group("order", 600, () =>
{
    var (a, culture) = (Word(), Pick(cultures));
    string b = Pick(Word(), a.ToUpperInvariant(), a + Word());
    var options = Pick(
        CompareOptions.None,
        CompareOptions.None,
        CompareOptions.IgnoreCase,
        CompareOptions.IgnoreNonSpace | CompareOptions.IgnoreCase,
        CompareOptions.NumericOrdering,
        CompareOptions.OrdinalIgnoreCase);
    var comparer = culture.CompareInfo;
    int order = Math.Sign(comparer.Compare(a, b, options));
    bool hashesAgree = order != 0 || comparer.GetHashCode(a, options) == comparer.GetHashCode(b, options);
    return $"[{a}] [{b}] {culture} {options} {order} {hashesAgree}";
});
Group("searches", 400, () =>
{
    string Text(int most) => Join(most, "a", "A", "é", "e", "e\u0301", "b", "É", " ", "\n", "я");
    var (text, value, comparison) = (Text(8), Text(2), (StringComparison)Cases.Random.Next(6));
    return $"[{text}] [{value}] {comparison} "
        + Show(() => text.IndexOf(value, comparison), () => text.LastIndexOf(value, comparison),
        () => text.StartsWith(value, comparison),
        () => text.EndsWith(value, comparison),
        () => text.Replace(value, "_", comparison));
});
Group("case", 100, () =>
{
    var (text, culture) = (Word() + Pick(" ", "'", "𐐨") + Word(), Pick(cultures));
    return Show(
        () => text,
        () => culture,
        () => text.ToUpper(culture),
        () => text.ToLower(culture),
        () => culture.TextInfo.ToTitleCase(text));
});

Encoding AnyEncoding() =>
    Pick(
        Encoding.UTF8,
        Encoding.ASCII,
        Encoding.Unicode,
        Encoding.BigEndianUnicode,
        Encoding.UTF32,
        new UTF8Encoding(false, true),
    Encoding.GetEncoding("ascii", new EncoderReplacementFallback("<>"), new DecoderReplacementFallback("")));
string Units(string text) => string.Join(",", text.Select(c => ((int)c).ToString("x")));
Group("encoding", 200, () =>
{
    var (text, encoding) = (Join(5, "a", "é", "€", "😀", "\uD83D", "\uDE00"), AnyEncoding());
    return Show(
        () => Units(text),
        () => encoding.WebName,
        () => Convert.ToHexString(encoding.GetBytes(text)),
        () => encoding.GetByteCount(text),
        () => encoding.GetMaxByteCount(text.Length), () => encoding.GetMaxCharCount(text.Length));
});
Group("decoding", 300, () =>
{
    var (bytes, encoding) = (Convert.FromHexString(
        Join(6, "41", "00", "0000", "C3A9", "C3", "E282", "AC", "F09F9880", "EDA080", "3DD8", "00DE", "FF")), AnyEncoding());
    return Show(() => Convert.ToHexString(bytes), () => encoding.WebName, () => Units(encoding.GetString(bytes)), () =>
    {
        var (decoder, chars, count) = (encoding.GetDecoder(), new char[50], 0);
        for (int i = 0; i < bytes.Length; i++)
            count += decoder.GetChars(bytes, i, 1, chars, count, flush: i == bytes.Length - 1);
        return Units(new string(chars, 0, count));
    }, () => (Rune.DecodeLastFromUtf8(bytes, out Rune last, out int length), last.Value, length));
});
Group("base 64", 200, () =>
{
    string text = Join(4, "QUJD", "QQ", "QUI", "=", "==", " ", "+/8", "R", "\n");
    return $"[{text}] "
        + Show(
            () => Convert.ToBase64String(Convert.FromBase64String(text)),
            () => System.Buffers.Text.Base64.IsValid(text),
        () => System.Buffers.Text.Base64Url.EncodeToString(Encoding.ASCII.GetBytes(text)));
});

// Prints a digest of each group. Given a number, it runs that many times the cases and prints every result.
static class Cases
{
    public static readonly Random Random = new(7);

    public static T Pick<T>(params T[] choices) => choices[Random.Next(choices.Length)];

    public static string Join(int most, params string[] pieces) =>
        string.Concat(Enumerable.Range(0, Random.Next(1, most + 1)).Select(_ => Pick(pieces)));

    public static string Try(Func<object> compute)
    {
        try { return Convert.ToString(compute(), CultureInfo.InvariantCulture); }
        catch (Exception error) { return error.GetType().Name; }
    }

    public static void Group(string name, int count, Func<string> next)
    {
        string[] arguments = Environment.GetCommandLineArgs();
        uint digest = 0;
        for (int i = 0; i < count * (arguments.Length > 1 ? int.Parse(arguments[1]) : 1); i++)
        {
            string result = next();
            digest = result.Aggregate(digest, (sum, c) => (sum ^ c) * 16777619);
            if (arguments.Length > 1)
                Console.WriteLine(name + ": " + result.ReplaceLineEndings("\\n"));
        }
        Console.WriteLine($"{name}: {digest:x8}");
    }
}
