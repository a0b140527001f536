namespace System.Collections;

/// <summary>A stack behind a lock.</summary>
internal sealed class SynchronizedStack(Stack stack) : Stack
{
    public override bool IsSynchronized => true;

    public override object SyncRoot => stack.SyncRoot;

    public override int Count => Locked(() => stack.Count);

    public override void Push(object obj) => Locked(() => stack.Push(obj));

    public override object Pop() => Locked(() => stack.Pop());

    public override bool Contains(object obj) => Locked(() => stack.Contains(obj));

    public override void Clear() => Locked(() => stack.Clear());

    public override object[] ToArray() => Locked(() => stack.ToArray());

    public override IEnumerator GetEnumerator() => Locked(() => stack.GetEnumerator());

    public override object Peek() => Locked(() => stack.Peek());

    public override object Clone() => Synchronized((Stack)Locked(stack.Clone));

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
