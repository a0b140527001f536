using System.Linq;
using System.Threading;

namespace System.Text.RegularExpressions;

/// <summary>A regular expression, in .NET's syntax.</summary>
public partial class Regex
{
    public static readonly TimeSpan InfiniteMatchTimeout = TimeSpan.FromMilliseconds(-1);
    private readonly string _pattern;
    private readonly PatternProgram _program;

    // One matcher is kept for reuse; a thread that finds it taken makes another.
    private Matcher _spare;

    public Regex(string pattern) : this(pattern, RegexOptions.None)
    {
    }

    public Regex(string pattern, RegexOptions options) : this(pattern, options, InfiniteMatchTimeout)
    {
    }

    public Regex(string pattern, RegexOptions options, TimeSpan matchTimeout)
    {
        Require.NotNull(pattern, nameof(pattern));
        if (matchTimeout <= TimeSpan.Zero && matchTimeout != InfiniteMatchTimeout)
            Throw.OutOfRange(nameof(matchTimeout));
        if ((options & RegexOptions.NonBacktracking) != 0)
            throw new NotSupportedException("RegexOptions.NonBacktracking is not supported.");

        _pattern = pattern;
        _program = new PatternProgram(pattern, options);
        Options = options;
        MatchTimeout = matchTimeout;
    }

    public RegexOptions Options { get; }

    public TimeSpan MatchTimeout { get; }

    public bool RightToLeft => _program.Direction < 0;

    internal GroupTable Groups => _program.Groups;

    public override string ToString() => _pattern;

    public string[] GetGroupNames() => Enumerable.Range(0, Groups.Count).Select(Groups.NameAt).ToArray();

    public int[] GetGroupNumbers() => Enumerable.Range(0, Groups.Count).Select(Groups.NumberAt).ToArray();

    public string GroupNameFromNumber(int i) => Groups.SlotOf(i) < 0 ? "" : Groups.NameAt(Groups.SlotOf(i));

    public int GroupNumberFromName(string name)
    {
        Require.NotNull(name, nameof(name));
        return Groups.SlotOf(name) < 0 ? -1 : Groups.NumberAt(Groups.SlotOf(name));
    }

    public bool IsMatch(string input) => Match(input).Success;

    public bool IsMatch(string input, int startat) => Match(input, startat).Success;

    public bool IsMatch(ReadOnlySpan<char> input) => IsMatch(input.ToString());

    public Match Match(string input) => Match(input, Origin(input));

    public Match Match(string input, int startat)
    {
        Require.Position(startat, Require.Text(input, nameof(input)).Length, nameof(startat));
        return Find(input, 0, input.Length, startat, false);
    }

    public Match Match(string input, int beginning, int length)
    {
        Require.Range(beginning, length, Require.Text(input, nameof(input)).Length, nameof(beginning), nameof(length));
        return Find(input, beginning, beginning + length, RightToLeft ? beginning + length : beginning, false);
    }

    public MatchCollection Matches(string input) => Matches(input, Origin(input));

    public MatchCollection Matches(string input, int startat)
    {
        Require.NotNull(input, nameof(input));
        return new MatchCollection(() => Match(input, startat));
    }

    public int Count(string input) => Matches(input).Count;

    public int Count(ReadOnlySpan<char> input) => Count(input.ToString());

    public ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input) => new(Match(input.ToString()));

    public string Replace(string input, string replacement) => Replace(input, replacement, -1);

    public string Replace(string input, string replacement, int count) =>
        Replace(input, replacement, count, Origin(input));

    public string Replace(string input, string replacement, int count, int startat) =>
        Replace(input, new Substitution(replacement, Groups).Apply, count, startat);

    public string Replace(string input, MatchEvaluator evaluator) => Replace(input, evaluator, -1);

    public string Replace(string input, MatchEvaluator evaluator, int count) =>
        Replace(input, evaluator, count, Origin(input));

    public string Replace(string input, MatchEvaluator evaluator, int count, int startat)
    {
        Require.NotNull(evaluator, nameof(evaluator));
        Require.InRange(count, -1, int.MaxValue, nameof(count));
        return string.Concat(Cut(input, count, startat, match => new[] { evaluator(match) }));
    }

    public string[] Split(string input) => Split(input, 0);

    public string[] Split(string input, int count) => Split(input, count, Origin(input));

    public string[] Split(string input, int count, int startat) =>
        Cut(input, (int)Require.NotNegative(count, nameof(count)) - 1, startat, CapturedGroups).ToArray();

    internal Match Find(string input, int start, int end, int from, bool skipFirst)
    {
        Matcher matcher = Interlocked.Exchange(ref _spare, null) ?? new Matcher(this, _program);
        Match match = matcher.Search(input, start, end, from, skipFirst)
            ? new Match(this, input, start, end, matcher.Captures.ToArray(), matcher.LastCaptures.ToArray())
            : RegularExpressions.Match.Empty;
        _spare = matcher;
        return match;
    }

    private static string[] CapturedGroups(Match match) =>
        match.Table.Count == 1
            ? Array.Empty<string>()
            : match.Groups.Values.Skip(1).Where(group => group.Success).Select(group => group.Value).ToArray();

    private int Origin(string input) => RightToLeft ? input?.Length ?? 0 : 0;

    /// <summary>
    /// The text between the first matches (all of them if the count is -1), with whatever stands in for each.
    /// </summary>
    private IEnumerable<string> Cut(string input, int count, int startat, Func<Match, string[]> inPlaceOf)
    {
        Require.NotNull(input, nameof(input));
        return RightToLeft ? Iterate().Reverse() : Iterate();

        IEnumerable<string> Iterate()
        {
            int start = 0;
            int end = input.Length;
            for (Match match = null; count-- != 0 && (match = match?.NextMatch() ?? Match(input, startat)).Success;)
            {
                int after = match.Index + match.Length;
                yield return RightToLeft
                    ? input.Substring(after, end - after)
                    : input.Substring(start, match.Index - start);
                foreach (string piece in inPlaceOf(match))
                    yield return piece;

                start = RightToLeft ? start : after;
                end = RightToLeft ? match.Index : end;
            }

            yield return input.Substring(start, end - start);
        }
    }

    /// <summary>Visits the matches in a span.</summary>
    public ref struct ValueMatchEnumerator : IDisposable
    {
        private Match _match;
        private bool _hasStarted;

        internal ValueMatchEnumerator(Match first)
        {
            _match = first;
        }

        public readonly ValueMatch Current => new(_match);

        public readonly ValueMatchEnumerator GetEnumerator() => this;

        void IDisposable.Dispose()
        {
        }

        public bool MoveNext()
        {
            _match = _hasStarted ? _match.NextMatch() : _match;
            _hasStarted = true;
            return _match.Success;
        }
    }
}
