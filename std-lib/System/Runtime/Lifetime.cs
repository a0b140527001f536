using System.Threading;

namespace System.Runtime;

/// <summary>What happens as a program ends.</summary>
internal static class Lifetime
{
    /// <summary>Null unless the program has asked for it, and so could have subscribed to its events.</summary>
    public static AppDomain Domain;

    /// <summary>
    /// Has the runtime call <see cref="AfterMain"/>. Most programs do not need it, and do not pay to compile it.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void RequestNotice();

    /// <summary>Ends the program at once, with no handlers and no events.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void End(int exitCode);

    private static void AfterMain()
    {
        Thread.WaitForForegroundThreads();
        Domain?.OnProcessExit();
    }
}
