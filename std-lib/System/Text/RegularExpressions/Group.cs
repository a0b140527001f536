namespace System.Text.RegularExpressions;

/// <summary>What one group matched. As a capture, it is the last of them.</summary>
public class Group : Capture
{
    private readonly Match _match;
    private readonly int _slot;

    internal Group(string input, int start, int end, bool success, Match match, int slot) : base(input, start, end) =>
        (Success, _match, _slot) = (success, match, slot);

    public string Name => _slot < 0 ? "" : _slot == 0 ? "0" : _match.Table.Names[_slot];

    public bool Success { get; }

    public CaptureCollection Captures =>
        field ??= new CaptureCollection(!Success ? [] : _slot == 0 ? [this] : [.. _match.EarlierCaptures(_slot), this]);

    /// <summary>A group never changes, so it is already safe to share.</summary>
    public static Group Synchronized(Group inner) => inner ?? throw new ArgumentNullException(nameof(inner));
}
