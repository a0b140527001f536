using System.Threading;

namespace System.Collections.Concurrent;

public partial class BlockingCollection<T>
{
    public static int AddToAny(BlockingCollection<T>[] collections, T item) => AddToAny(collections, item, default);

    public static int AddToAny(BlockingCollection<T>[] collections, T item, CancellationToken cancellationToken) =>
        TryAddToAny(collections, item, Timeout.Infinite, cancellationToken);

    public static int TryAddToAny(BlockingCollection<T>[] collections, T item) => TryAddToAny(collections, item, 0);

    public static int TryAddToAny(BlockingCollection<T>[] collections, T item, TimeSpan timeout) =>
        TryAddToAny(collections, item, Timeout.ToMilliseconds(timeout));

    public static int TryAddToAny(BlockingCollection<T>[] collections, T item, int millisecondsTimeout) =>
        TryAddToAny(collections, item, millisecondsTimeout, default);

    public static int TakeFromAny(BlockingCollection<T>[] collections, out T? item) =>
        TakeFromAny(collections, out item, default);

    public static int TakeFromAny(
        BlockingCollection<T>[] collections, out T? item, CancellationToken cancellationToken) =>
        TryTakeFromAny(collections, out item, Timeout.Infinite, cancellationToken) is >= 0 and int index
            ? index
            : throw new ArgumentException("Every collection is empty and complete.", nameof(collections));

    public static int TryTakeFromAny(BlockingCollection<T>[] collections, out T? item) =>
        TryTakeFromAny(collections, out item, 0);

    public static int TryTakeFromAny(BlockingCollection<T>[] collections, out T? item, TimeSpan timeout) =>
        TryTakeFromAny(collections, out item, Timeout.ToMilliseconds(timeout));

    public static int TryTakeFromAny(BlockingCollection<T>[] collections, out T? item, int millisecondsTimeout) =>
        TryTakeFromAny(collections, out item, millisecondsTimeout, default);

    public static int TryAddToAny(
        BlockingCollection<T>[] collections, T item, int millisecondsTimeout, CancellationToken cancellationToken) =>
        Poll(collections, collection => collection.TryAdd(item), millisecondsTimeout, cancellationToken);

    public static int TryTakeFromAny(
        BlockingCollection<T>[] collections, out T? item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        T taken = default;
        int index =
            Poll(collections, collection => collection.TryTake(out taken), millisecondsTimeout, cancellationToken);
        item = taken;
        return index;
    }

    /// <summary>
    /// The index of the first collection on which an attempt succeeds, or -1 once none can or time is up.
    /// </summary>
    private static int Poll(
        BlockingCollection<T>[] collections, Predicate<BlockingCollection<T>> attempt, int timeout,
        CancellationToken cancellation)
    {
        int index = -1;
        SpinWait.SpinUntil(() =>
        {
            cancellation.ThrowIfCancellationRequested();
            return (index = Array.FindIndex(collections, attempt)) >= 0
                || Array.TrueForAll(collections, collection => collection.IsCompleted);
        }, timeout);
        return index;
    }
}
