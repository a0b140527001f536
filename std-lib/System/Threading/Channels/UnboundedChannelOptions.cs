namespace System.Threading.Channels;

/// <summary>Options for a channel that holds any number of items.</summary>
public sealed class UnboundedChannelOptions : ChannelOptions
{
}
