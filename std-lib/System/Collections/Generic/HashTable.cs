namespace System.Collections.Generic;

/// <summary>
/// The chained hash table behind dictionaries and sets. Entries stay in order of arrival, and a new one takes the place
/// that was freed last.
/// </summary>
internal struct HashTable<TKey, TValue>
{
    public readonly IEqualityComparer<TKey> Comparer;
    public Entry[] Entries;

    /// <summary>How many entries have ever been handed out, freed ones included.</summary>
    public int Used;
    public int Count;

    /// <summary>Changes with every addition. Removals leave enumeration sound, so they do not count.</summary>
    public int Version;

    // Links are indices plus one, so that zero ends a chain.
    private int[] _buckets;
    private int _firstFree;
    private ulong _reciprocal;

    public HashTable(int capacity, IEqualityComparer<TKey> comparer)
    {
        Comparer = comparer;
        if (capacity != 0)
            EnsureCapacity(capacity);
    }

    public readonly int Capacity => Entries?.Length ?? 0;

    /// <summary>The entry of a key, or a null reference.</summary>
    public readonly ref Entry Find(TKey key) =>
        ref Count == 0 ? ref Unsafe.NullRef<Entry>() : ref Find(key, HashOf(key));

    public ref TValue FindOrAdd(TKey key, out bool exists)
    {
        if (_buckets == null)
            Resize(3);

        uint hash = HashOf(key);
        ref Entry entry = ref Find(key, hash);
        exists = !Unsafe.IsNullRef(in entry);
        if (exists)
            return ref entry.Value;

        int link = _firstFree;
        if (link != 0)
            _firstFree = ~Entries[link - 1].Next;
        else if (Used == Entries.Length)
            Resize(Growth.Next(Used, Used + 1));
        if (link == 0)
            link = ++Used;

        ref int bucket = ref BucketOf(hash);
        entry = ref Entries[link - 1];
        entry.Hash = hash;
        entry.Next = bucket;
        entry.Key = key;
        entry.Value = default;
        bucket = link;
        Count++;
        Version++;
        return ref entry.Value;
    }

    public bool Remove(TKey key, out TValue value)
    {
        value = default;
        if (Count == 0)
            return false;

        uint hash = HashOf(key);
        for (ref int link = ref BucketOf(hash); link != 0; link = ref Entries[link - 1].Next)
        {
            int found = link;
            ref Entry entry = ref Entries[found - 1];
            if (entry.Hash != hash || !DefaultComparison.AreEqualBy(Comparer, entry.Key, key))
                continue;

            value = entry.Value;
            link = entry.Next;
            Sequences.Release(ref entry);
            entry.Next = ~_firstFree;
            _firstFree = found;
            Count--;
            return true;
        }

        return false;
    }

    public void Clear()
    {
        if (Used == 0)
            return;

        _buckets.AsSpan().Clear();
        Entries.AsSpan(0, Used).Clear();
        Used = Count = _firstFree = 0;
    }

    public int EnsureCapacity(int capacity)
    {
        Require.NotNegative(capacity, nameof(capacity));
        if (capacity > Capacity)
            Resize(capacity);

        return Capacity;
    }

    public void TrimExcess(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(capacity, Count);
        if (Growth.PrimeAtLeast(capacity) >= Capacity)
            return;

        int kept = 0;
        for (int i = 0; i < Used; i++)
        {
            if (Entries[i].Next >= 0)
                Entries[kept++] = Entries[i];
        }

        Used = kept;
        _firstFree = 0;
        Version++;
        Resize(capacity);
    }

    /// <summary>The first entry in use at or after an index, which then points past it, or a null reference.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly ref Entry Advance(ref int index, int version)
    {
        if (version != Version)
            Throw.CollectionChanged();

        while (index < Used)
        {
            ref Entry entry = ref Entries[index++];
            if (entry.Next >= 0)
                return ref entry;
        }

        return ref Unsafe.NullRef<Entry>();
    }

    public readonly bool TryFind<TAlternate>(
        TAlternate alternate, IAlternateEqualityComparer<TAlternate, TKey> comparer, out TKey key, out TValue value)
        where TAlternate : allows ref struct
    {
        uint hash = (uint)comparer.GetHashCode(alternate);
        for (int link = Count == 0 ? 0 : BucketOf(hash); link != 0; link = Entries[link - 1].Next)
        {
            ref Entry entry = ref Entries[link - 1];
            if (entry.Hash == hash && comparer.Equals(alternate, entry.Key))
            {
                (key, value) = (entry.Key, entry.Value);
                return true;
            }
        }

        (key, value) = (default, default);
        return false;
    }

    /// <summary>Makes this empty table a copy of another, gaps included, if the other is full enough.</summary>
    public bool TryCopy(in HashTable<TKey, TValue> source)
    {
        if (source.Comparer != Comparer || source.Count == 0 || 2L * source.Count + 2 < source.Capacity)
            return false;

        (Entries, _buckets, _reciprocal) =
            (source.Entries.AsSpan().ToArray(), source._buckets.AsSpan().ToArray(), source._reciprocal);
        (Used, Count, _firstFree) = (source.Used, source.Count, source._firstFree);
        return true;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private readonly ref Entry Find(TKey key, uint hash)
    {
        for (int link = BucketOf(hash); link != 0;)
        {
            ref Entry entry = ref Entries[link - 1];
            if (entry.Hash == hash && DefaultComparison.AreEqualBy(Comparer, entry.Key, key))
                return ref entry;

            link = entry.Next;
        }

        return ref Unsafe.NullRef<Entry>();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private readonly uint HashOf(TKey key) =>
        key == null ? 0 : (uint)(Comparer == null ? key.GetHashCode() : Comparer.GetHashCode(key));

    // The remainder by a prime keeps consecutive keys in neighbouring buckets; two multiplications give it (Lemire,
    // 2019).
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private readonly ref int BucketOf(uint hash)
    {
        int[] buckets = _buckets;
        nint index = (nint)Math.MultiplyHigh(_reciprocal * hash, (uint)buckets.Length);
        return ref Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(buckets), index);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void Resize(int capacity)
    {
        int size = Growth.PrimeAtLeast(capacity);
        var buckets = new int[size];
        Array.Resize(ref Entries, size);
        _buckets = buckets;
        _reciprocal = ulong.MaxValue / (uint)size + 1;
        for (int i = 0; i < Used; i++)
        {
            ref Entry entry = ref Entries[i];
            if (entry.Next < 0)
                continue;

            ref int bucket = ref BucketOf(entry.Hash);
            entry.Next = bucket;
            bucket = i + 1;
        }
    }

    public struct Entry
    {
        public uint Hash;

        /// <summary>The next link of the chain; in a freed entry, the complement of the next free link.</summary>
        public int Next;
        public TKey Key;
        public TValue Value;
    }
}
