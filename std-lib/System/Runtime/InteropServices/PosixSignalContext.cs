namespace System.Runtime.InteropServices;

/// <summary>A signal that has arrived.</summary>
public sealed class PosixSignalContext(PosixSignal signal)
{
    public PosixSignal Signal { get; internal set; } = signal;

    public bool Cancel { get; set; }
}
