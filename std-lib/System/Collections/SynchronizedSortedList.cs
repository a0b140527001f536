namespace System.Collections;

/// <summary>A sorted list behind a lock.</summary>
internal sealed class SynchronizedSortedList(SortedList list) : SortedList
{
    public override bool IsSynchronized => true;

    public override object SyncRoot => list.SyncRoot;

    public override int Count => Locked(() => list.Count);

    public override ICollection Keys => Locked(() => list.Keys);

    public override ICollection Values => Locked(() => list.Values);

    public override object this[object key]
    {
        get => Locked(() => list[key]);
        set => Locked(() => list[key] = value);
    }

    public override int Capacity
    {
        get => Locked(() => list.Capacity);
        set => Locked(() => list.Capacity = value);
    }

    public override void Add(object key, object value) => Locked(() => list.Add(key, value));

    public override void Remove(object key) => Locked(() => list.Remove(key));

    public override void Clear() => Locked(() => list.Clear());

    public override bool ContainsKey(object key) => Locked(() => list.ContainsKey(key));

    public override bool ContainsValue(object value) => Locked(() => list.ContainsValue(value));

    public override void CopyTo(Array array, int arrayIndex) => Locked(() => list.CopyTo(array, arrayIndex));

    public override IDictionaryEnumerator GetEnumerator() => Locked(() => list.GetEnumerator());

    public override void RemoveAt(int index) => Locked(() => list.RemoveAt(index));

    public override int IndexOfKey(object key) => Locked(() => list.IndexOfKey(key));

    public override int IndexOfValue(object value) => Locked(() => list.IndexOfValue(value));

    public override object GetKey(int index) => Locked(() => list.GetKey(index));

    public override object GetByIndex(int index) => Locked(() => list.GetByIndex(index));

    public override void SetByIndex(int index, object value) => Locked(() => list.SetByIndex(index, value));

    public override IList GetKeyList() => Locked(() => list.GetKeyList());

    public override IList GetValueList() => Locked(() => list.GetValueList());

    public override object Clone() => Synchronized((SortedList)Locked(list.Clone));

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
