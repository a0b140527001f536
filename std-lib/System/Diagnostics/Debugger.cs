namespace System.Diagnostics;

/// <summary>Tells whether a debugger is attached, which none can be.</summary>
public static class Debugger
{
    public static bool IsAttached => false;
}
