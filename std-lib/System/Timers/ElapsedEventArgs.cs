namespace System.Timers;

/// <summary>Describes one tick of a <see cref="Timer"/>.</summary>
public sealed class ElapsedEventArgs : EventArgs
{
    public ElapsedEventArgs(DateTime signalTime) => SignalTime = signalTime;

    public DateTime SignalTime { get; }
}
