namespace System.Text.RegularExpressions;

/// <summary>The positions that an anchor can require.</summary>
internal enum Anchor
{
    TextStart,
    TextEnd,
    TextEndOrFinalNewline,
    LineStart,
    LineEnd,
    SearchStart,
    WordBoundary,
    NotWordBoundary,
}
