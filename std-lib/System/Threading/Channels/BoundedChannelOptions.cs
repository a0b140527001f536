namespace System.Threading.Channels;

/// <summary>Options for a channel that holds a limited number of items.</summary>
public sealed class BoundedChannelOptions : ChannelOptions
{
    public BoundedChannelOptions(int capacity) => Capacity = (int)Require.NotNegative(capacity, nameof(capacity));

    public int Capacity { get; set; }

    public BoundedChannelFullMode FullMode { get; set; }
}
