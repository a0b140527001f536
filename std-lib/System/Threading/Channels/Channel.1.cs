namespace System.Threading.Channels;

/// <summary>A queue between tasks.</summary>
public abstract class Channel<T> : Channel<T, T>
{
}
