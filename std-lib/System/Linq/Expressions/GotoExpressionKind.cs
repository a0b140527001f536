namespace System.Linq.Expressions;

/// <summary>What a jump is for. All kinds behave alike.</summary>
public enum GotoExpressionKind
{
    Goto,
    Return,
    Break,
    Continue,
}
