namespace System.Runtime.CompilerServices;

/// <summary>
/// Attaches values to objects. An entry lasts for as long as its key, even if its value refers to the key.
/// </summary>
public sealed class ConditionalWeakTable<TKey, TValue> : IEnumerable<KeyValuePair<TKey, TValue>>
    where TKey : class
    where TValue : class?
{
    private const int SmallestCapacity = 8;

    private readonly object _gate = new();
    private Entry[] _buckets = new Entry[SmallestCapacity];
    private int _additions;

    public delegate TValue CreateValueCallback(TKey key);

    ~ConditionalWeakTable() => Clear();

    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value)
    {
        lock (_gate)
        {
            Entry entry = Find(key);
            value = Unsafe.As<TValue>(entry?.Handle.Dependent);
            return entry != null;
        }
    }

    public void Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value))
            Throw.DuplicateKey(key);
    }

    public bool TryAdd(TKey key, TValue value)
    {
        lock (_gate)
        {
            if (Find(key) != null)
                return false;
            if (++_additions > _buckets.Length)
                Rebuild(true);

            Link(new Entry { Hash = RuntimeHelpers.GetHashCode(key), Handle = new DependentHandle(key, value) });
            return true;
        }
    }

    public void AddOrUpdate(TKey key, TValue value)
    {
        lock (_gate)
        {
            Remove(key);
            Add(key, value);
        }
    }

    public bool Remove(TKey key) => Remove(key, out _);

    public bool Remove(TKey key, [MaybeNullWhen(false)] out TValue value)
    {
        lock (_gate)
        {
            bool found = TryGetValue(key, out value);
            if (found)
            {
                ref Entry link = ref Find(key);
                link.Handle.Dispose();
                link = link.Next;
            }

            return found;
        }
    }

    public void Clear()
    {
        lock (_gate)
            Rebuild(false);
    }

    public TValue GetOrAdd(TKey key, TValue value)
    {
        lock (_gate)
            return !TryAdd(key, value) && TryGetValue(key, out TValue existing) ? existing : value;
    }

    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory)
    {
        Require.NotNull(valueFactory, nameof(valueFactory));
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key));
    }

    public TValue GetValue(TKey key, CreateValueCallback createValueCallback)
    {
        Require.NotNull(createValueCallback, nameof(createValueCallback));
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, createValueCallback(key));
    }

    public TValue GetOrCreateValue(TKey key) => GetValue(key, static _ => Activator.CreateInstance<TValue>());

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator()
    {
        var pairs = new List<KeyValuePair<TKey, TValue>>();
        lock (_gate)
        {
            foreach (Entry entry in Entries())
            {
                if (entry.Handle.Target is TKey key)
                    pairs.Add(new KeyValuePair<TKey, TValue>(key, (TValue)entry.Handle.Dependent));
            }
        }

        return pairs.GetEnumerator();
    }

    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<KeyValuePair<TKey, TValue>>)this).GetEnumerator();

    /// <summary>The link that leads to the key's entry, or else the null at the end of its chain.</summary>
    private ref Entry Find(TKey key)
    {
        Require.NotNull(key, nameof(key));
        int hash = RuntimeHelpers.GetHashCode(key);
        ref Entry link = ref _buckets[hash % _buckets.Length];
        while (link != null && (link.Hash != hash || link.Handle.Target != key))
            link = ref link.Next;

        return ref link;
    }

    private void Link(Entry entry)
    {
        ref Entry first = ref _buckets[entry.Hash % _buckets.Length];
        entry.Next = first;
        first = entry;
    }

    private List<Entry> Entries()
    {
        var entries = new List<Entry>();
        foreach (Entry first in _buckets)
        {
            for (Entry entry = first; entry != null; entry = entry.Next)
                entries.Add(entry);
        }

        return entries;
    }

    /// <summary>Frees the entries whose keys have died, or all of them, and sizes the table for the rest.</summary>
    private void Rebuild(bool keepsLiving)
    {
        List<Entry> entries = Entries();
        foreach (Entry entry in entries)
        {
            if (!keepsLiving || entry.Handle.Target == null)
                entry.Handle.Dispose();
        }

        entries.RemoveAll(static entry => !entry.Handle.IsAllocated);
        _additions = entries.Count;
        _buckets = new Entry[Math.Max(SmallestCapacity, 2 * entries.Count)];
        entries.ForEach(Link);
    }

    private sealed class Entry
    {
        public int Hash;
        public DependentHandle Handle;
        public Entry Next;
    }
}
