using System.IO;

namespace System.Threading;

/// <summary>The thread that runs the program.</summary>
public sealed class Thread
{
    private Thread()
    {
    }

    public static Thread CurrentThread { get; } = new();

    public int ManagedThreadId => Environment.CurrentManagedThreadId;

    public string Name { get; set; }

    public CultureInfo CurrentCulture
    {
        get => CultureInfo.CurrentCulture;
        set => CultureInfo.CurrentCulture = value;
    }

    public static void Sleep(TimeSpan timeout) => Sleep(checked((int)timeout.TotalMilliseconds));

    public static void Sleep(int millisecondsTimeout)
    {
        Require.NotNegative(millisecondsTimeout, nameof(millisecondsTimeout));
        StandardStreams.Flush();
        Clock.Sleep(millisecondsTimeout);
    }

    public static void MemoryBarrier() => Interlocked.MemoryBarrier();
}
