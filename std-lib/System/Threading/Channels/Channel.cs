namespace System.Threading.Channels;

/// <summary>Makes channels.</summary>
public static class Channel
{
    public static Channel<T> CreateUnbounded<T>() => CreateBounded<T>(int.MaxValue);

    public static Channel<T> CreateUnbounded<T>(UnboundedChannelOptions options) => CreateUnbounded<T>();

    public static Channel<T> CreateUnboundedPrioritized<T>() => CreateUnboundedPrioritized<T>(new());

    public static Channel<T> CreateUnboundedPrioritized<T>(UnboundedPrioritizedChannelOptions<T> options)
    {
        Require.NotNull(options, nameof(options));
        return new QueueChannel<T>(
            int.MaxValue, BoundedChannelFullMode.Wait, null, options.Comparer ?? Comparer<T>.Default);
    }

    public static Channel<T> CreateBounded<T>(int capacity) => CreateBounded<T>(new BoundedChannelOptions(capacity));

    public static Channel<T> CreateBounded<T>(BoundedChannelOptions options) => CreateBounded<T>(options, null);

    public static Channel<T> CreateBounded<T>(BoundedChannelOptions options, Action<T>? itemDropped)
    {
        Require.NotNull(options, nameof(options));
        return new QueueChannel<T>(options.Capacity, options.FullMode, itemDropped);
    }
}
