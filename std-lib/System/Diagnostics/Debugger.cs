namespace System.Diagnostics;

/// <summary>Tells whether a debugger is attached, which none can be.</summary>
public static class Debugger
{
    public static bool IsAttached => false;

    public static bool IsLogging() => false;

    public static bool Launch() => false;

    /// <summary>Goes on at once, as it does on .NET when no debugger is attached.</summary>
    public static void Break()
    {
    }
}
