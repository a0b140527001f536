namespace System.Text.RegularExpressions;

/// <summary>Replaces matches, and splits text at them.</summary>
public partial class Regex
{
    private Substitution _lastSubstitution;

    public string Replace(string input, string replacement) => Replace(input, replacement, -1);

    public string Replace(string input, string replacement, int count) =>
        Replace(input, replacement, count, Origin(input));

    public string Replace(string input, string replacement, int count, int startat) =>
        Replace(input, SubstitutionFor(replacement), null, count, startat);

    public string Replace(string input, MatchEvaluator evaluator) => Replace(input, evaluator, -1);

    public string Replace(string input, MatchEvaluator evaluator, int count) =>
        Replace(input, evaluator, count, Origin(input));

    public string Replace(string input, MatchEvaluator evaluator, int count, int startat) =>
        Replace(input, null, evaluator ?? throw new ArgumentNullException(nameof(evaluator)), count, startat);

    public string[] Split(string input) => Split(input, 0);

    public string[] Split(string input, int count) => Split(input, count, Origin(input));

    public string[] Split(string input, int count, int startat)
    {
        ReadOnlySpan<char> text = Require.Text(input, nameof(input));
        Require.NotNegative(count, nameof(count));
        var pieces = new List<string>();
        var cuts = new Cuts(this, text, count - 1, startat);
        while (cuts.MoveNext())
        {
            pieces.Add(input[cuts.Gap]);
            for (int slot = 1; slot < cuts.Matcher.LastCaptures.Length; slot++)
            {
                if (cuts.Matcher.LastCaptures[slot] != 0)
                    pieces.Add(cuts.Matcher.Captured(text, slot).ToString());
            }
        }

        pieces.Add(input[cuts.Gap]);
        if (RightToLeft)
            pieces.Reverse();
        return pieces.ToArray();
    }

    internal Substitution SubstitutionFor(string replacement)
    {
        Require.NotNull(replacement, nameof(replacement));
        return _lastSubstitution is Substitution last && last.Text == replacement
            ? last
            : _lastSubstitution = new Substitution(replacement, Groups);
    }

    private string Replace(string input, Substitution substitution, MatchEvaluator evaluator, int count, int startat)
    {
        ReadOnlySpan<char> text = Require.Text(input, nameof(input));
        Require.InRange(count, -1, int.MaxValue, nameof(count));
        var cuts = new Cuts(this, text, count, startat);
        if (!cuts.MoveNext())
            return input;

        // A search from the right writes each piece backwards, and turning the whole round puts them in order.
        var result = new TextBuilder(input.Length <= 128 ? stackalloc char[128] : new char[input.Length]);
        for (bool hasMatch = true; ; hasMatch = cuts.MoveNext())
        {
            int start = result.Length;
            result.Append(text[cuts.Gap]);
            int middle = result.Length;
            if (hasMatch && substitution != null)
                substitution.Append(ref result, text, cuts.Matcher);
            else if (hasMatch)
                result.Append(evaluator(new Match(this, input, 0, input.Length, cuts.Matcher)));
            if (RightToLeft)
            {
                result.Written[start..middle].Reverse();
                result.Written[middle..].Reverse();
            }

            if (!hasMatch)
                break;
        }

        if (RightToLeft)
            result.Written.Reverse();
        return result.ToString();
    }

    /// <summary>Visits the first matches (all of them if the count is -1), and the text between them.</summary>
    internal ref struct Cuts(Regex regex, ReadOnlySpan<char> text, int count, int startat)
    {
        private readonly ReadOnlySpan<char> _text = text;
        private readonly int _startat = Start(text, startat);
        private int _edge = regex.Origin(text);

        public Matcher Matcher { get; private set; }

        /// <summary>What the search passed over to reach this match, or all that is left once there is none.</summary>
        public Range Gap { get; private set; }

        public bool MoveNext()
        {
            bool isFirst = Matcher == null;
            Matcher ??= regex.TakeMatcher();
            bool found = count != 0 && (isFirst ? Matcher.Search(_text, _startat, false) : Matcher.SearchOn(_text));
            if (regex.RightToLeft)
                (Gap, _edge) = ((found ? Matcher.End : 0).._edge, Matcher.Start);
            else
                (Gap, _edge) = (_edge..(found ? Matcher.Start : _text.Length), Matcher.End);
            count = found ? count - 1 : 0;
            if (!found)
                regex._spare = Matcher;
            return found;
        }
    }
}
