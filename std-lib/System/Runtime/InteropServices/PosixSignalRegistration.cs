namespace System.Runtime.InteropServices;

/// <summary>Keeps a handler for a signal until it is disposed.</summary>
public sealed class PosixSignalRegistration : IDisposable
{
    private const int Highest = 63;

    private PosixSignalRegistration(PosixSignal signal, Action<PosixSignalContext> handler) =>
        (Signal, Handler) = (signal, handler);

    internal PosixSignal Signal { get; }

    internal Action<PosixSignalContext> Handler { get; }

    internal int Number => Signal > 0 ? (int)Signal : LinuxNumbers[~(int)Signal];

    // From SIGHUP to SIGTSTP.
    private static ReadOnlySpan<byte> LinuxNumbers => [1, 2, 3, 15, 17, 18, 28, 21, 22, 20];

    public static PosixSignalRegistration Create(PosixSignal signal, Action<PosixSignalContext> handler)
    {
        Require.NotNull(handler, nameof(handler));
        if (signal is < PosixSignal.SIGTSTP or 0 or > (PosixSignal)Highest)
            throw new PlatformNotSupportedException($"There is no signal {signal}.");

        var registration = new PosixSignalRegistration(signal, handler);
        Signals.Add(registration);
        return registration;
    }

    public void Dispose() => Signals.Remove(this);
}
