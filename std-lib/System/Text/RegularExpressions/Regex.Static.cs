namespace System.Text.RegularExpressions;

/// <summary>The operations that take a pattern, and keep recent ones compiled.</summary>
public partial class Regex
{
    // Newest first. The array is replaced and never changed, so that reading it needs no lock.
    private static Regex[] s_cache = [];

    public static int CacheSize
    {
        get;
        set => (field, s_cache) = ((int)Require.NotNegative(value, nameof(value)), []);
    } = 15;

    public static bool IsMatch(string input, string pattern) => Cached(pattern).IsMatch(input);

    public static bool IsMatch(string input, string pattern, RegexOptions options) =>
        Cached(pattern, options).IsMatch(input);

    public static bool IsMatch(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).IsMatch(input);

    public static bool IsMatch(ReadOnlySpan<char> input, string pattern) => Cached(pattern).IsMatch(input);

    public static bool IsMatch(ReadOnlySpan<char> input, string pattern, RegexOptions options) =>
        Cached(pattern, options).IsMatch(input);

    public static bool IsMatch(ReadOnlySpan<char> input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).IsMatch(input);

    public static int Count(string input, string pattern) => Cached(pattern).Count(input);

    public static int Count(string input, string pattern, RegexOptions options) =>
        Cached(pattern, options).Count(input);

    public static int Count(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).Count(input);

    public static int Count(ReadOnlySpan<char> input, string pattern) => Cached(pattern).Count(input);

    public static int Count(ReadOnlySpan<char> input, string pattern, RegexOptions options) =>
        Cached(pattern, options).Count(input);

    public static int Count(ReadOnlySpan<char> input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).Count(input);

    public static Match Match(string input, string pattern) => Cached(pattern).Match(input);

    public static Match Match(string input, string pattern, RegexOptions options) =>
        Cached(pattern, options).Match(input);

    public static Match Match(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).Match(input);

    public static MatchCollection Matches(string input, string pattern) => Cached(pattern).Matches(input);

    public static MatchCollection Matches(string input, string pattern, RegexOptions options) =>
        Cached(pattern, options).Matches(input);

    public static MatchCollection Matches(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).Matches(input);

    public static string[] Split(string input, string pattern) => Cached(pattern).Split(input);

    public static string[] Split(string input, string pattern, RegexOptions options) =>
        Cached(pattern, options).Split(input);

    public static string[] Split(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).Split(input);

    public static string Replace(string input, string pattern, string replacement) =>
        Cached(pattern).Replace(input, replacement);

    public static string Replace(string input, string pattern, string replacement, RegexOptions options) =>
        Cached(pattern, options).Replace(input, replacement);

    public static string Replace(
        string input, string pattern, string replacement, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).Replace(input, replacement);

    public static string Replace(string input, string pattern, MatchEvaluator evaluator) =>
        Cached(pattern).Replace(input, evaluator);

    public static string Replace(string input, string pattern, MatchEvaluator evaluator, RegexOptions options) =>
        Cached(pattern, options).Replace(input, evaluator);

    public static string Replace(
        string input, string pattern, MatchEvaluator evaluator, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).Replace(input, evaluator);

    public static ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input, string pattern) =>
        Cached(pattern).EnumerateMatches(input);

    public static ValueMatchEnumerator EnumerateMatches(
        ReadOnlySpan<char> input, string pattern, RegexOptions options) =>
        Cached(pattern, options).EnumerateMatches(input);

    public static ValueMatchEnumerator EnumerateMatches(
        ReadOnlySpan<char> input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).EnumerateMatches(input);

    public static ValueSplitEnumerator EnumerateSplits(ReadOnlySpan<char> input, string pattern) =>
        Cached(pattern).EnumerateSplits(input);

    public static ValueSplitEnumerator EnumerateSplits(
        ReadOnlySpan<char> input, string pattern, RegexOptions options) =>
        Cached(pattern, options).EnumerateSplits(input);

    public static ValueSplitEnumerator EnumerateSplits(
        ReadOnlySpan<char> input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).EnumerateSplits(input);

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

    private static Regex Cached(string pattern, RegexOptions options = RegexOptions.None) =>
        Cached(pattern, options, InfiniteMatchTimeout);

    private static Regex Cached(string pattern, RegexOptions options, TimeSpan timeout)
    {
        foreach (Regex known in s_cache)
        {
            if (known.pattern == pattern && known.roptions == options && known.internalMatchTimeout == timeout)
                return known;
        }

        Regex[] cache = [new Regex(pattern, options, timeout), .. s_cache];
        s_cache = cache[..Math.Min(cache.Length, CacheSize)];
        return cache[0];
    }
}
