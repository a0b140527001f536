namespace System.Threading.Channels;

/// <summary>Options for a channel that gives its least item first.</summary>
public sealed class UnboundedPrioritizedChannelOptions<T> : ChannelOptions
{
    public IComparer<T>? Comparer { get; set; }
}
