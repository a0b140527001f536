namespace System.Text.RegularExpressions;

/// <summary>The result of a search. As a group, it is the whole match.</summary>
public class Match : Group
{
    private readonly Regex _regex;

    // The part of the input that was searched, from whose start the records count.
    private readonly int _start;
    private readonly int _length;
    private readonly CaptureRecord[] _records;
    private readonly int[] _lastCaptures;

    internal Match(Regex regex, string input, int start, int length, Matcher matcher)
        : base(input, start + matcher.Start, start + matcher.End, true, null, 0)
    {
        (_regex, _start, _length) = (regex, start, length);
        if (matcher.LastCaptures.Length > 1)
            (_records, _lastCaptures) = (matcher.Captures.ToArray(), matcher.LastCaptures.ToArray());
    }

    private Match() : base("", 0, 0, false, null, 0)
    {
    }

    public static Match Empty { get; } = new();

    public virtual GroupCollection Groups => field ??= new GroupCollection(this);

    internal GroupTable Table => _regex?.Groups ?? new GroupTable([]);

    public static Match Synchronized(Match inner) => inner ?? throw new ArgumentNullException(nameof(inner));

    public Match NextMatch() =>
        Success
            ? _regex.Find(Input, _start, _length, (_regex.RightToLeft ? Index : Index + Length) - _start, Length == 0)
            : this;

    public virtual string Result(string replacement)
    {
        Require.NotNull(replacement, nameof(replacement));
        return Success
            ? _regex.SubstitutionFor(replacement).Apply(this)
            : throw new NotSupportedException("A failed match has nothing to substitute.");
    }

    internal Group GroupAt(int slot)
    {
        if (slot == 0)
            return this;
        if (slot < 0 || _lastCaptures[slot] == 0)
            return new Group("", 0, 0, false, this, slot);

        CaptureRecord record = _records[_lastCaptures[slot]];
        return new Group(Input, _start + record.Start, _start + record.End, true, this, slot);
    }

    internal Stack<Capture> EarlierCaptures(int slot)
    {
        var captures = new Stack<Capture>();
        for (int record = _records[_lastCaptures[slot]].Previous; record != 0; record = _records[record].Previous)
            captures.Push(new Capture(Input, _start + _records[record].Start, _start + _records[record].End));
        return captures;
    }
}
