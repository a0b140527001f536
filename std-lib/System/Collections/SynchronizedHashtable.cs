namespace System.Collections;

/// <summary>A hash table behind a lock.</summary>
internal sealed class SynchronizedHashtable(Hashtable table) : Hashtable
{
    public override bool IsSynchronized => true;

    public override object SyncRoot => table.SyncRoot;

    public override int Count => Locked(() => table.Count);

    public override ICollection Keys => Locked(() => table.Keys);

    public override ICollection Values => Locked(() => table.Values);

    public override object this[object key]
    {
        get => Locked(() => table[key]);
        set => Locked(() => table[key] = value);
    }

    public override void Add(object key, object value) => Locked(() => table.Add(key, value));

    public override void Remove(object key) => Locked(() => table.Remove(key));

    public override void Clear() => Locked(() => table.Clear());

    public override bool ContainsKey(object key) => Locked(() => table.ContainsKey(key));

    public override bool ContainsValue(object value) => Locked(() => table.ContainsValue(value));

    public override void CopyTo(Array array, int arrayIndex) => Locked(() => table.CopyTo(array, arrayIndex));

    public override IDictionaryEnumerator GetEnumerator() => Locked(() => table.GetEnumerator());

    public override object Clone() => Synchronized((Hashtable)Locked(table.Clone));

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
