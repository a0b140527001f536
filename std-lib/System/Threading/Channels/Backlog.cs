namespace System.Threading.Channels;

/// <summary>The items that wait in a channel: least first if there is an order, and otherwise oldest first.</summary>
internal sealed class Backlog<T>(IComparer<T> order)
{
    private readonly Queue<T> _byAge = order == null ? new() : null;
    private readonly PriorityQueue<T, T> _byOrder = order == null ? null : new(order);

    public int Count => _byAge?.Count ?? _byOrder.Count;

    public void Enqueue(T item)
    {
        _byAge?.Enqueue(item);
        _byOrder?.Enqueue(item, item);
    }

    public T Dequeue() => _byAge != null ? _byAge.Dequeue() : _byOrder.Dequeue();

    public bool TryDequeue(out T item) => _byAge?.TryDequeue(out item) ?? _byOrder.TryDequeue(out item, out _);

    public bool TryPeek(out T item) => _byAge?.TryPeek(out item) ?? _byOrder.TryPeek(out item, out _);
}
