namespace System.Text.RegularExpressions;

/// <summary>The kinds of construct in a pattern.</summary>
internal enum NodeKind
{
    Literal,
    Set,
    Anchor,
    Sequence,
    Alternation,
    Repeat,
    Capture,
    Backreference,
    Atomic,
    Lookaround,
    Conditional,
}
