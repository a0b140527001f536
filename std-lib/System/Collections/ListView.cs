namespace System.Collections;

/// <summary>Another list seen as an <see cref="ArrayList"/>, without so many items at its start and its end.</summary>
internal sealed class ListView(IList list, ListView.Rule rule, int before = 0, int after = 0) : ArrayList
{
    private readonly IList _list = list ?? throw new ArgumentNullException(nameof(list));

    public enum Rule
    {
        None,
        FixedSize,
        ReadOnly,
        Synchronized
    }

    public override int Count => Read(() => _list.Count - before - after);

    public override int Capacity
    {
        get => _list is ArrayList whole && before + after == 0 ? whole.Capacity : Count;
        set => Change(resizes: true, () => ArgumentOutOfRangeException.ThrowIfLessThan(value, Count));
    }

    public override bool IsFixedSize => rule is Rule.FixedSize or Rule.ReadOnly || _list.IsFixedSize;

    public override bool IsReadOnly => rule == Rule.ReadOnly || _list.IsReadOnly;

    public override bool IsSynchronized => rule == Rule.Synchronized || _list.IsSynchronized;

    public override object SyncRoot => _list.SyncRoot;

    public override object this[int index]
    {
        get => Read(() => _list[Place(index, Count - 1)]);
        set => Change(resizes: false, () => _list[Place(index, Count - 1)] = value);
    }

    private protected override List<object> Items => Read(() =>
    {
        var items = new List<object>(Count);
        for (int index = before; index < _list.Count - after; index++)
            items.Add(_list[index]);

        return items;
    });

    private object Gate => rule == Rule.Synchronized ? SyncRoot : this;

    public override int Add(object value) => Read(() =>
    {
        Insert(Count, value);
        return Count - 1;
    });

    public override void AddRange(ICollection c) => Change(resizes: true, () => InsertRange(Count, c));

    public override void Insert(int index, object value) =>
        Change(resizes: true, () => _list.Insert(Place(index, Count), value));

    public override void RemoveAt(int index) => Change(resizes: true, () => _list.RemoveAt(Place(index, Count - 1)));

    public override object Clone() => new ListView(new ArrayList(Items), rule);

    private protected override void Edit(bool resizes, Action<List<object>> edit) => Change(resizes, () =>
    {
        List<object> items = Items;
        edit(items);
        while (Count > items.Count)
            RemoveAt(Count - 1);

        for (int index = 0; index < items.Count; index++)
        {
            if (index < Count)
                this[index] = items[index];
            else
                Add(items[index]);
        }
    });

    private int Place(int index, int last)
    {
        Require.Position(index, last, nameof(index));
        return before + index;
    }

    private T Read<T>(Func<T> read)
    {
        lock (Gate)
            return read();
    }

    private void Change(bool resizes, Action change)
    {
        if (IsReadOnly || resizes && IsFixedSize)
            throw Errors.ReadOnly();

        lock (Gate)
            change();
    }
}
