namespace System.Diagnostics;

/// <summary>The ways in which debuggers show a member.</summary>
public enum DebuggerBrowsableState
{
    Never = 0,
    Collapsed = 2,
    RootHidden = 3,
}
