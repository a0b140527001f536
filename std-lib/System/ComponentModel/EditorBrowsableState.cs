namespace System.ComponentModel;

/// <summary>When editors offer a member.</summary>
public enum EditorBrowsableState
{
    Always,
    Never,
    Advanced,
}
