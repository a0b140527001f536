namespace System.Text.RegularExpressions;

/// <summary>The result of a search. As a group, it is the whole match.</summary>
public class Match : Group
{
    private readonly Regex _regex;
    private readonly int[] _lastCaptures;
    private readonly int _start;
    private readonly int _end;
    private GroupCollection _groups;

    internal Match(Regex regex, string input, int start, int end, CaptureRecord[] records, int[] lastCaptures)
        : base(input, "0", records, lastCaptures[0])
    {
        _regex = regex;
        _start = start;
        _end = end;
        _lastCaptures = lastCaptures;
    }

    public static Match Empty { get; } = new(null, "", 0, 0, new CaptureRecord[1], new int[1]);

    public virtual GroupCollection Groups => _groups ??= new GroupCollection(this);

    internal GroupTable Table => _regex?.Groups ?? new GroupTable(new List<string>());

    public Match NextMatch() =>
        Success ? _regex.Find(Input, _start, _end, _regex.RightToLeft ? Index : Index + Length, Length == 0) : this;

    public virtual string Result(string replacement) =>
        Success
            ? new Substitution(replacement, Table).Apply(this)
            : throw new NotSupportedException("A failed match has nothing to substitute.");

    internal Group GroupAt(int slot) =>
        slot == 0
            ? this
            : slot < 0
                ? new Group("", "", Empty.Records, 0)
                : new Group(Input, Table.NameAt(slot), Records, _lastCaptures[slot]);
}
