namespace System.Collections.Specialized;

/// <summary>The kinds of change to a collection.</summary>
public enum NotifyCollectionChangedAction
{
    Add,
    Remove,
    Replace,
    Move,
    Reset,
}
