namespace System.Diagnostics;

/// <summary>How a new process should show its window, on systems that have them.</summary>
public enum ProcessWindowStyle
{
    Normal,
    Hidden,
    Minimized,
    Maximized,
}
