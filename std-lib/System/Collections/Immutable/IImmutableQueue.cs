namespace System.Collections.Immutable;

/// <summary>A queue whose edits give new queues.</summary>
[CollectionBuilder(typeof(ImmutableQueue), nameof(ImmutableQueue.Create))]
public interface IImmutableQueue<T> : IEnumerable<T>
{
    bool IsEmpty { get; }

    T Peek();

    IImmutableQueue<T> Enqueue(T value);

    IImmutableQueue<T> Dequeue();

    IImmutableQueue<T> Clear();
}
