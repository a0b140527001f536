namespace System.Collections;

/// <summary>A queue behind a lock.</summary>
internal sealed class SynchronizedQueue(Queue queue) : Queue
{
    public override bool IsSynchronized => true;

    public override object SyncRoot => queue.SyncRoot;

    public override int Count => Locked(() => queue.Count);

    public override void Enqueue(object obj) => Locked(() => queue.Enqueue(obj));

    public override object Dequeue() => Locked(() => queue.Dequeue());

    public override void TrimToSize() => Locked(() => queue.TrimToSize());

    public override bool Contains(object obj) => Locked(() => queue.Contains(obj));

    public override void Clear() => Locked(() => queue.Clear());

    public override object[] ToArray() => Locked(() => queue.ToArray());

    public override IEnumerator GetEnumerator() => Locked(() => queue.GetEnumerator());

    public override object Peek() => Locked(() => queue.Peek());

    public override object Clone() => Synchronized((Queue)Locked(queue.Clone));

    private T Locked<T>(Func<T> read)
    {
        lock (SyncRoot)
            return read();
    }

    private void Locked(Action change)
    {
        lock (SyncRoot)
            change();
    }
}
