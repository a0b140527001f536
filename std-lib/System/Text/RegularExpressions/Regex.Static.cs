namespace System.Text.RegularExpressions;

/// <summary>The operations that take a pattern, and keep recent ones compiled.</summary>
public partial class Regex
{
    private const int CacheLimit = 64;

    private static readonly Dictionary<(string Pattern, RegexOptions Options), Regex> s_cache = new();

    public static bool IsMatch(string input, string pattern) => IsMatch(input, pattern, RegexOptions.None);

    public static bool IsMatch(string input, string pattern, RegexOptions options) =>
        Cached(pattern, options).IsMatch(input);

    public static bool IsMatch(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        new Regex(pattern, options, matchTimeout).IsMatch(input);

    public static Match Match(string input, string pattern) => Match(input, pattern, RegexOptions.None);

    public static Match Match(string input, string pattern, RegexOptions options) =>
        Cached(pattern, options).Match(input);

    public static Match Match(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        new Regex(pattern, options, matchTimeout).Match(input);

    public static MatchCollection Matches(string input, string pattern) => Matches(input, pattern, RegexOptions.None);

    public static MatchCollection Matches(string input, string pattern, RegexOptions options) =>
        Cached(pattern, options).Matches(input);

    public static MatchCollection Matches(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        new Regex(pattern, options, matchTimeout).Matches(input);

    public static int Count(string input, string pattern) => Count(input, pattern, RegexOptions.None);

    public static int Count(string input, string pattern, RegexOptions options) =>
        Cached(pattern, options).Count(input);

    public static int Count(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        new Regex(pattern, options, matchTimeout).Count(input);

    public static string[] Split(string input, string pattern) => Split(input, pattern, RegexOptions.None);

    public static string[] Split(string input, string pattern, RegexOptions options) =>
        Cached(pattern, options).Split(input);

    public static string[] Split(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        new Regex(pattern, options, matchTimeout).Split(input);

    public static string Replace(string input, string pattern, string replacement) =>
        Replace(input, pattern, replacement, RegexOptions.None);

    public static string Replace(string input, string pattern, string replacement, RegexOptions options) =>
        Cached(pattern, options).Replace(input, replacement);

    public static string Replace(
        string input, string pattern, string replacement, RegexOptions options, TimeSpan matchTimeout) =>
        new Regex(pattern, options, matchTimeout).Replace(input, replacement);

    public static string Replace(string input, string pattern, MatchEvaluator evaluator) =>
        Replace(input, pattern, evaluator, RegexOptions.None);

    public static string Replace(string input, string pattern, MatchEvaluator evaluator, RegexOptions options) =>
        Cached(pattern, options).Replace(input, evaluator);

    public static string Replace(
        string input, string pattern, MatchEvaluator evaluator, RegexOptions options, TimeSpan matchTimeout) =>
        new Regex(pattern, options, matchTimeout).Replace(input, evaluator);

    public static ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input, string pattern) =>
        Cached(pattern, RegexOptions.None).EnumerateMatches(input);

    public static bool IsMatch(ReadOnlySpan<char> input, string pattern) => IsMatch(input.ToString(), pattern);

    public static int Count(ReadOnlySpan<char> input, string pattern) => Count(input.ToString(), pattern);

    public static string Unescape(string str)
    {
        Require.NotNull(str, nameof(str));
        return PatternParser.Unescape(str);
    }

    public static string Escape(string str)
    {
        var text = new StringBuilder();
        foreach (char c in Require.Text(str, nameof(str)))
        {
            int control = "\t\n\f\r".IndexOf(c);
            if (control >= 0 || "\\*+?|{[()^$.# ".Contains(c))
                text.Append('\\');

            text.Append(control >= 0 ? "tnfr"[control] : c);
        }

        return text.ToString();
    }

    private static Regex Cached(string pattern, RegexOptions options)
    {
        lock (s_cache)
        {
            if (s_cache.TryGetValue((pattern, options), out Regex regex))
                return regex;
            if (s_cache.Count == CacheLimit)
                s_cache.Clear();

            return s_cache[(pattern, options)] = new Regex(pattern, options);
        }
    }
}
