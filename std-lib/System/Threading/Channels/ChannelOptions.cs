namespace System.Threading.Channels;

/// <summary>
/// Hints about how a channel is used. Every channel here is safe for any use, so they change nothing.
/// </summary>
public abstract class ChannelOptions
{
    public bool SingleWriter { get; set; }

    public bool SingleReader { get; set; }

    public bool AllowSynchronousContinuations { get; set; }
}
