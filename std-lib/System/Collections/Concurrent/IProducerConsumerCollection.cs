namespace System.Collections.Concurrent;

/// <summary>A collection that threads can add to and take from at once.</summary>
public interface IProducerConsumerCollection<T> : IEnumerable<T>, ICollection
{
    bool TryAdd(T item);

    bool TryTake([MaybeNullWhen(false)] out T item);

    T[] ToArray();

    void CopyTo(T[] array, int index);
}
