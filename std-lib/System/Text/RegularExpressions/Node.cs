namespace System.Text.RegularExpressions;

/// <summary>A construct of a parsed pattern. Each kind uses only the fields that it needs.</summary>
internal sealed class Node
{
    public readonly NodeKind Kind;
    public readonly List<Node> Children;
    public char Literal;
    public CharClass Set;
    public Anchor Anchor;
    public int Min;
    public int Max;
    public bool IsLazy;
    public bool IsNegated;
    public bool LooksBehind;
    public bool IgnoresCase;

    /// <summary>The name or number of the group that is captured, referred to or tested.</summary>
    public string Group;

    /// <summary>The group whose last capture a balancing group removes.</summary>
    public string Balanced;

    public Node(NodeKind kind, params Node[] children)
    {
        Kind = kind;
        Children = new List<Node>(children);
    }
}
