namespace System.Collections.ObjectModel;

/// <summary>A list whose items are also reached by a key that each one carries.</summary>
public abstract class KeyedCollection<TKey, TItem> : Collection<TItem> where TKey : notnull
{
    private readonly Dictionary<TKey, TItem> _byKey;

    protected KeyedCollection() : this(null)
    {
    }

    protected KeyedCollection(IEqualityComparer<TKey>? comparer)
    {
        _byKey = new Dictionary<TKey, TItem>(comparer);
    }

    protected KeyedCollection(IEqualityComparer<TKey>? comparer, int dictionaryCreationThreshold) : this(comparer) =>
        ArgumentOutOfRangeException.ThrowIfLessThan(dictionaryCreationThreshold, -1);

    public IEqualityComparer<TKey> Comparer => _byKey.Comparer;

    public TItem this[TKey key] => _byKey[key];

    protected IDictionary<TKey, TItem>? Dictionary => _byKey;

    public bool Contains(TKey key) => _byKey.ContainsKey(key);

    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TItem item) => _byKey.TryGetValue(key, out item);

    public bool Remove(TKey key) => TryGetValue(key, out TItem item) && Remove(item);

    protected abstract TKey GetKeyForItem(TItem item);

    protected override void InsertItem(int index, TItem item)
    {
        _byKey.Add(GetKeyForItem(item), item);
        base.InsertItem(index, item);
    }

    protected override void RemoveItem(int index)
    {
        _byKey.Remove(GetKeyForItem(Items[index]));
        base.RemoveItem(index);
    }

    protected override void ClearItems()
    {
        _byKey.Clear();
        base.ClearItems();
    }

    protected override void SetItem(int index, TItem item)
    {
        TKey oldKey = GetKeyForItem(Items[index]);
        TKey newKey = GetKeyForItem(item);
        if (Comparer.Equals(oldKey, newKey))
        {
            _byKey[newKey] = item;
        }
        else
        {
            _byKey.Add(newKey, item);
            _byKey.Remove(oldKey);
        }

        base.SetItem(index, item);
    }

    protected void ChangeItemKey(TItem item, TKey newKey)
    {
        TKey oldKey = Items.Contains(item)
            ? GetKeyForItem(item)
            : throw new ArgumentException("The item is not in the collection.", nameof(item));
        if (Comparer.Equals(oldKey, newKey))
            return;

        _byKey.Add(newKey, item);
        _byKey.Remove(oldKey);
    }
}
