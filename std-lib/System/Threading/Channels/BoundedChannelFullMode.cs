namespace System.Threading.Channels;

/// <summary>What a write to a full channel does.</summary>
public enum BoundedChannelFullMode
{
    Wait,
    DropNewest,
    DropOldest,
    DropWrite,
}
