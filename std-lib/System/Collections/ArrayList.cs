namespace System.Collections;

/// <summary>A list of objects that grows as needed.</summary>
public class ArrayList : IList, ICloneable
{
    private readonly List<object> _items;

    public ArrayList() : this(0)
    {
    }

    public ArrayList(int capacity)
    {
        _items = new List<object>(capacity);
    }

    public ArrayList(ICollection c) : this()
    {
        AddRange(c);
    }

    public virtual int Count => _items.Count;

    public virtual int Capacity
    {
        get => _items.Capacity;
        set => _items.Capacity = value;
    }

    public virtual bool IsFixedSize => false;

    public virtual bool IsReadOnly => false;

    public virtual bool IsSynchronized => false;

    public virtual object SyncRoot => this;

    public virtual object? this[int index]
    {
        get => _items[index];
        set => _items[index] = value;
    }

    /// <summary>The items, to be read only: a view gives a copy.</summary>
    private protected virtual List<object> Items => _items;

    public virtual int Add(object? value)
    {
        _items.Add(value);
        return _items.Count - 1;
    }

    public virtual void AddRange(ICollection c) => InsertRange(Count, c);

    public virtual void Insert(int index, object? value) => _items.Insert(index, value);

    public virtual void InsertRange(int index, ICollection c)
    {
        Require.NotNull(c, nameof(c));
        var added = new object[c.Count];
        c.CopyTo(added, 0);
        Edit(resizes: true, items => items.InsertRange(index, added));
    }

    public virtual void Clear() => Edit(resizes: true, items => items.Clear());

    public virtual void Remove(object? obj) => Edit(resizes: true, items => items.Remove(obj));

    public virtual void RemoveAt(int index) => _items.RemoveAt(index);

    public virtual void RemoveRange(int index, int count) =>
        Edit(resizes: true, items => items.RemoveRange(index, count));

    public virtual bool Contains(object? item) => Items.Contains(item);

    public virtual int IndexOf(object? value) => Items.IndexOf(value);

    public virtual int IndexOf(object? value, int startIndex) => Items.IndexOf(value, startIndex);

    public virtual int IndexOf(object? value, int startIndex, int count) => Items.IndexOf(value, startIndex, count);

    public virtual int LastIndexOf(object? value) => Items.LastIndexOf(value);

    public virtual int LastIndexOf(object? value, int startIndex) => Items.LastIndexOf(value, startIndex);

    public virtual int LastIndexOf(object? value, int startIndex, int count) =>
        Items.LastIndexOf(value, startIndex, count);

    public virtual int BinarySearch(object? value) => Items.BinarySearch(value);

    public virtual int BinarySearch(object? value, IComparer? comparer) => BinarySearch(0, Count, value, comparer);

    public virtual int BinarySearch(int index, int count, object? value, IComparer? comparer) =>
        Items.BinarySearch(index, count, value, Comparer.Adapt(comparer));

    public virtual void Reverse() => Edit(resizes: false, items => items.Reverse());

    public virtual void Reverse(int index, int count) => Edit(resizes: false, items => items.Reverse(index, count));

    public virtual void Sort() => Edit(resizes: false, items => items.Sort());

    public virtual void Sort(IComparer? comparer) =>
        Edit(resizes: false, items => items.Sort(Comparer.Adapt(comparer)));

    public virtual void Sort(int index, int count, IComparer? comparer) =>
        Edit(resizes: false, items => items.Sort(index, count, Comparer.Adapt(comparer)));

    public virtual object Clone() => new ArrayList(this);

    public virtual void CopyTo(Array array) => CopyTo(array, 0);

    public virtual void CopyTo(Array array, int arrayIndex) => ToArray().CopyTo(array, arrayIndex);

    public virtual void CopyTo(int index, Array array, int arrayIndex, int count) =>
        Items.GetRange(index, count).ToArray().CopyTo(array, arrayIndex);

    public virtual object?[] ToArray() => Items.ToArray();

    public virtual Array ToArray(Type type)
    {
        Array array = Array.CreateInstance(type, Count);
        CopyTo(array);
        return array;
    }

    public virtual IEnumerator GetEnumerator() => Items.GetEnumerator();

    public virtual IEnumerator GetEnumerator(int index, int count) => Items.GetRange(index, count).GetEnumerator();

    public static ArrayList Repeat(object? value, int count) =>
        new(Linq.Enumerable.ToArray(Linq.Enumerable.Repeat(value, count)));

    public virtual void SetRange(int index, ICollection c)
    {
        Require.NotNull(c, nameof(c));
        Require.Position(index, Count - c.Count, nameof(index));
        foreach (object item in new ArrayList(c))
            this[index++] = item;
    }

    public virtual void TrimToSize() => Capacity = Count;

    public static ArrayList Adapter(IList list) => new ListView(list, ListView.Rule.None);

    public static ArrayList FixedSize(ArrayList list) => new ListView(list, ListView.Rule.FixedSize);

    public static IList FixedSize(IList list) => new ListView(list, ListView.Rule.FixedSize);

    public static ArrayList ReadOnly(ArrayList list) => new ListView(list, ListView.Rule.ReadOnly);

    public static IList ReadOnly(IList list) => new ListView(list, ListView.Rule.ReadOnly);

    public static ArrayList Synchronized(ArrayList list) => new ListView(list, ListView.Rule.Synchronized);

    public static IList Synchronized(IList list) => new ListView(list, ListView.Rule.Synchronized);

    public virtual ArrayList GetRange(int index, int count)
    {
        if (index < 0 || count < 0)
            Throw.OutOfRange(index < 0 ? nameof(index) : nameof(count));
        if (Count - index < count)
            throw new ArgumentException("The range ends beyond the list.");

        return new ListView(this, ListView.Rule.None, index, Count - index - count);
    }

    private protected virtual void Edit(bool resizes, Action<List<object>> edit) => edit(_items);
}
