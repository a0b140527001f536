// Matches seeded random patterns against random text.
using System;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using static Cases;

string Quantifier() =>
    Pick("", "", "", "*", "+", "?", "{2}", "{1,2}", "{2,}") is var count && count != ""
        ? count + Pick("", "", "?")
        : "";
string Atom(int depth, bool isPlain) => Cases.Random.Next(depth > 0 ? 10 : 6) switch
{
    < 3 => Pick("a", "b", "c", "ab", "A", "é", " ", "1") + Quantifier(),
    < 5 => Pick(".", @"\w", @"\d", @"\s", @"\W", "[ab]", "[^a]", "[a-c-[b]]", @"\p{Lu}") + Quantifier(),
    5 => isPlain ? Pick("^", "$", @"\b", @"\B") : Pick("^", "$", @"\b", @"\z", @"\G", @"\1", @"\k<n>"),
    < 9 =>
        Pick("(", "(", "(?:", "(?<n>", "(?i:") + $"(?:{Pattern(depth - 1, isPlain)})" + Pick("a", "b", ".") + ")"
            + Quantifier(),
    _ =>
        (isPlain ? "(" : Pick("(?=", "(?!", "(?<=", "(?<!", "(?>", "(?(1)", "(?<m-n>")) + Pattern(depth - 1, isPlain)
            + ")",
};
string Pattern(int depth, bool isPlain) =>
    string.Join(
        "|",
        Enumerable.Range(0, Pick(1, 1, 2)).Select(
            _ => string.Concat(Enumerable.Range(0, Pick(1, 2, 3)).Select(_ => Atom(depth, isPlain)))));
string Text() => Join(10, "a", "a", "b", "c", "ab", "A", "é", " ", "1", "\n");
string Describe(Match match) =>
    string.Join(
        ",",
        match.Groups.Values.Select(
            group => string.Concat(group.Captures.Select(capture => $"{capture.Index}+{capture.Length};"))));

void Matching(string name, int count, bool isPlain, params RegexOptions[] choices) => Group(name, count, () =>
{
    var (pattern, options, text, replacement) = (Pattern(2, isPlain), Pick(choices), Text(), Join(
        3, "_", "$1", "${n}", "$&", "$$", "$`", "$", "$+"));
    return $"/{pattern}/ {options} [{text}] " + Try(() => new Regex(pattern, options) is var regex
        ? string.Join(" ", regex.Matches(text).Select(Describe))
            + $" {regex.Count(text)} {regex.Replace(text, replacement)} {string.Join("/", regex.Split(text, 3))}"
        : null);
});
Matching(
    "plain", 150, true, RegexOptions.None, RegexOptions.IgnoreCase, RegexOptions.Multiline | RegexOptions.Singleline);
Matching("backtracking", 200, false, RegexOptions.None, RegexOptions.ExplicitCapture);
Matching("right to left", 60, false, RegexOptions.RightToLeft);
Group("linear", 60, () =>
{
    var (pattern, text) = (Pattern(2, Pick(true, true, true, true, false)), Text());
    return $"/{pattern}/ [{text}] " + Try(() => Regex.Replace(text, pattern, "<$&>", RegexOptions.NonBacktracking));
});
Group("syntax", 300, () =>
{
    string pattern = Join(
        5,
        "a",
        "(",
        ")",
        "[",
        "]",
        "*",
        "?",
        "{1",
        ",",
        "}",
        @"\",
        "-",
        "^",
        "|",
        "(?",
        "<",
        ">",
        "1",
        "p{L}",
        "x4",
        "#",
        "i",
        ":",
        "k");
    try { return $"/{pattern}/ " + new Regex(pattern).Match("a1-a<i").Value; }
    catch (RegexParseException) { return $"/{pattern}/ is not valid"; }
});

// This would take for ever if the search backtracked.
Console.WriteLine(Regex.IsMatch(new string('a', 5000) + "!", "^(a|aa)+$", RegexOptions.NonBacktracking));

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
