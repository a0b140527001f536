namespace System.Threading.Channels;

/// <summary>A channel was used after its writer completed it.</summary>
public class ChannelClosedException : InvalidOperationException
{
    public ChannelClosedException() : base("The channel is closed.")
    {
    }

    public ChannelClosedException(Exception? innerException) : base("The channel is closed.", innerException)
    {
    }

    public ChannelClosedException(string? message) : base(message)
    {
    }

    public ChannelClosedException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
