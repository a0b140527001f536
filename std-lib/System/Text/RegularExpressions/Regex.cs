using System.Threading;

namespace System.Text.RegularExpressions;

/// <summary>A regular expression, in .NET's syntax.</summary>
public partial class Regex
{
    private const RegexOptions ScriptOptions = RegexOptions.ECMAScript | RegexOptions.IgnoreCase
        | RegexOptions.Multiline | RegexOptions.Compiled | RegexOptions.CultureInvariant;

    public static readonly TimeSpan InfiniteMatchTimeout = Timeout.InfiniteTimeSpan;

    // The classes that .NET's source generator writes set all of these. The first three describe the others.
    protected internal string? pattern;
    protected internal RegexOptions roptions;
    protected internal TimeSpan internalMatchTimeout = InfiniteMatchTimeout;
    protected internal RegexRunnerFactory? factory;
    protected internal Hashtable? caps;
    protected internal Hashtable? capnames;
    protected internal string[]? capslist;
    protected internal int capsize;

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
        bool isScript = (options & RegexOptions.ECMAScript) != 0;
        const RegexOptions Clashing = RegexOptions.NonBacktracking | RegexOptions.RightToLeft;
        if ((uint)options >> 11 != 0 || (isScript && (options & ~ScriptOptions) != 0)
            || (options & Clashing) == Clashing)
            Throw.OutOfRange(nameof(options));
        ValidateMatchTimeout(matchTimeout);

        (this.pattern, roptions, internalMatchTimeout) = (pattern, options, matchTimeout);
        capsize = Groups.Count;
    }

    protected Regex()
    {
    }

    public RegexOptions Options => roptions;

    public TimeSpan MatchTimeout => internalMatchTimeout;

    public bool RightToLeft => (roptions & RegexOptions.RightToLeft) != 0;

    internal GroupTable Groups => Program.Groups;

    [DisallowNull]
    protected IDictionary? Caps
    {
        get => caps;
        set => caps = new Hashtable(value ?? throw new ArgumentNullException(nameof(value)));
    }

    [DisallowNull]
    protected IDictionary? CapNames
    {
        get => capnames;
        set => capnames = new Hashtable(value ?? throw new ArgumentNullException(nameof(value)));
    }

    private PatternProgram Program => field ??= new PatternProgram(pattern, roptions);

    public override string ToString() => pattern;

    public string[] GetGroupNames() => [.. Groups.Names];

    public int[] GetGroupNumbers() => [.. Groups.Numbers];

    public string GroupNameFromNumber(int i) => Groups.SlotOf(i) < 0 ? "" : Groups.Names[Groups.SlotOf(i)];

    public int GroupNumberFromName(string name)
    {
        Require.NotNull(name, nameof(name));
        return Groups.SlotOf(name) < 0 ? -1 : Groups.Numbers[Groups.SlotOf(name)];
    }

    public bool IsMatch(string input) => IsMatch(Require.Text(input, nameof(input)));

    public bool IsMatch(string input, int startat) => IsMatch(Require.Text(input, nameof(input)), startat);

    public bool IsMatch(ReadOnlySpan<char> input) => IsMatch(input, Origin(input));

    public bool IsMatch(ReadOnlySpan<char> input, int startat) => CountUpTo(1, input, startat) > 0;

    public int Count(string input) => Count(Require.Text(input, nameof(input)));

    public int Count(ReadOnlySpan<char> input) => Count(input, Origin(input));

    public int Count(ReadOnlySpan<char> input, int startat) => CountUpTo(int.MaxValue, input, startat);

    public Match Match(string input) => Match(input, Origin(input));

    public Match Match(string input, int startat) =>
        Find(input, 0, Require.Text(input, nameof(input)).Length, Start(input, startat), false);

    public Match Match(string input, int beginning, int length)
    {
        Require.Range(beginning, length, Require.Text(input, nameof(input)).Length, nameof(beginning), nameof(length));
        return Find(input, beginning, length, RightToLeft ? length : 0, false);
    }

    public MatchCollection Matches(string input) => Matches(input, Origin(input));

    public MatchCollection Matches(string input, int startat)
    {
        Start(Require.Text(input, nameof(input)), startat);
        return new MatchCollection(() => Match(input, startat));
    }

    internal Match Find(string input, int start, int length, int from, bool skipFirst)
    {
        Matcher matcher = TakeMatcher();
        Match match = matcher.Search(input.AsSpan(start, length), from, skipFirst)
            ? new Match(this, input, start, length, matcher)
            : RegularExpressions.Match.Empty;
        _spare = matcher;
        return match;
    }

    protected internal static void ValidateMatchTimeout(TimeSpan matchTimeout)
    {
        if (matchTimeout != InfiniteMatchTimeout
            && (matchTimeout.Ticks <= 0 || matchTimeout.TotalMilliseconds >= int.MaxValue))
            Throw.OutOfRange(nameof(matchTimeout));
    }

    private static int Start(ReadOnlySpan<char> input, int startat)
    {
        Require.Position(startat, input.Length, nameof(startat));
        return startat;
    }

    private int Origin(ReadOnlySpan<char> input) => RightToLeft ? input.Length : 0;

    private Matcher TakeMatcher() => Interlocked.Exchange(ref _spare, null) ?? new Matcher(this, Program);

    private int CountUpTo(int most, ReadOnlySpan<char> input, int startat)
    {
        Matcher matcher = TakeMatcher();
        int count = 0;
        bool found = matcher.Search(input, Start(input, startat), false);
        while (found && ++count < most)
            found = matcher.SearchOn(input);
        _spare = matcher;
        return count;
    }
}
