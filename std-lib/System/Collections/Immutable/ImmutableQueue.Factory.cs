using System.Linq;

namespace System.Collections.Immutable;

/// <summary>Creates immutable queues.</summary>
public static class ImmutableQueue
{
    public static ImmutableQueue<T> Create<T>() => ImmutableQueue<T>.Empty;

    public static ImmutableQueue<T> Create<T>(T item) => Create(new[] { item });

    public static ImmutableQueue<T> Create<T>(params T[] items) => CreateRange(items);

    public static ImmutableQueue<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());

    public static ImmutableQueue<T> CreateRange<T>(IEnumerable<T> items) =>
        items.Aggregate(ImmutableQueue<T>.Empty, (queue, item) => queue.Enqueue(item));

    public static IImmutableQueue<T> Dequeue<T>(this IImmutableQueue<T> queue, out T value)
    {
        value = queue.Peek();
        return queue.Dequeue();
    }
}
