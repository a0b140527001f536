namespace System.Collections;

/// <summary>A base for dictionaries of one type of key and of value.</summary>
public abstract class DictionaryBase : IDictionary
{
    protected DictionaryBase()
    {
    }

    public int Count => InnerHashtable.Count;

    protected Hashtable InnerHashtable { get; } = new();

    protected IDictionary Dictionary => this;

    bool IDictionary.IsFixedSize => false;

    bool IDictionary.IsReadOnly => false;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => InnerHashtable.SyncRoot;

    ICollection IDictionary.Keys => InnerHashtable.Keys;

    ICollection IDictionary.Values => InnerHashtable.Values;

    object? IDictionary.this[object key]
    {
        get
        {
            object value = InnerHashtable[key];
            OnGet(key, value);
            return value;
        }
        set
        {
            OnValidate(key, value);
            object old = InnerHashtable[key];
            OnSet(key, old, value);
            Change(key, () => InnerHashtable[key] = value, () => OnSetComplete(key, old, value));
        }
    }

    public void Clear()
    {
        OnClear();
        InnerHashtable.Clear();
        OnClearComplete();
    }

    public void CopyTo(Array array, int index) => InnerHashtable.CopyTo(array, index);

    public IDictionaryEnumerator GetEnumerator() => InnerHashtable.GetEnumerator();

    protected virtual object? OnGet(object key, object? currentValue) => currentValue;

    protected virtual void OnValidate(object key, object? value)
    {
    }

    protected virtual void OnClear()
    {
    }

    protected virtual void OnClearComplete()
    {
    }

    protected virtual void OnInsert(object key, object? value)
    {
    }

    protected virtual void OnInsertComplete(object key, object? value)
    {
    }

    protected virtual void OnRemove(object key, object? value)
    {
    }

    protected virtual void OnRemoveComplete(object key, object? value)
    {
    }

    protected virtual void OnSet(object key, object? oldValue, object? newValue)
    {
    }

    protected virtual void OnSetComplete(object key, object? oldValue, object? newValue)
    {
    }

    void IDictionary.Add(object key, object? value)
    {
        OnValidate(key, value);
        OnInsert(key, value);
        Change(key, () => InnerHashtable.Add(key, value), () => OnInsertComplete(key, value));
    }

    void IDictionary.Remove(object key)
    {
        if (!InnerHashtable.Contains(key))
            return;

        object value = InnerHashtable[key];
        OnValidate(key, value);
        OnRemove(key, value);
        Change(key, () => InnerHashtable.Remove(key), () => OnRemoveComplete(key, value));
    }

    bool IDictionary.Contains(object key) => InnerHashtable.Contains(key);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    /// <summary>Changes the entry of a key, and undoes that if the notification fails.</summary>
    private void Change(object key, Action change, Action notify)
    {
        (bool existed, object old) = (InnerHashtable.Contains(key), InnerHashtable[key]);
        change();
        try
        {
            notify();
        }
        catch
        {
            if (existed)
                InnerHashtable[key] = old;
            else
                InnerHashtable.Remove(key);

            throw;
        }
    }
}
