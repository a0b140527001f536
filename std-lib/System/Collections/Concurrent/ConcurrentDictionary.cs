using System.Collections.ObjectModel;
using System.Threading;

namespace System.Collections.Concurrent;

/// <summary>A dictionary that threads can use at once. Reading takes no lock, and writing one of several.</summary>
/// <remarks>
/// A node's key and value never change, so a reader sees a whole entry, old or new. Growing copies the nodes.
/// </remarks>
public partial class ConcurrentDictionary<TKey, TValue> : IPairCollection<TKey, TValue> where TKey : notnull
{
    private const int InitialBuckets = 37;

    // The lock of a bucket is the one at its index, modulo their number.
    private readonly object[] _locks = Array.ConvertAll(new object[8], static _ => new object());
    // Null for the default, which is quicker to call directly.
    private readonly IEqualityComparer<TKey> _comparer;
    private volatile Node[] _buckets = new Node[InitialBuckets];
    private int _count;

    public ConcurrentDictionary()
    {
    }

    public ConcurrentDictionary(IEqualityComparer<TKey>? comparer) => _comparer = comparer;

    public ConcurrentDictionary(int concurrencyLevel, int capacity) : this(concurrencyLevel, capacity, null)
    {
    }

    public ConcurrentDictionary(int concurrencyLevel, int capacity, IEqualityComparer<TKey>? comparer)
        : this(comparer) =>
        _buckets = new Node[Math.Max(InitialBuckets, Require.NotNegative(capacity, nameof(capacity))) | 1];

    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null)
    {
    }

    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey>? comparer)
        : this(comparer)
    {
        Require.NotNull(collection, nameof(collection));
        foreach (KeyValuePair<TKey, TValue> pair in collection)
            AddNew(pair.Key, pair.Value);
    }

    public ConcurrentDictionary(
        int concurrencyLevel, IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey>? comparer)
        : this(collection, comparer) => ArgumentOutOfRangeException.ThrowIfLessThan(concurrencyLevel, -1);

    private enum Change
    {
        Add,
        Set,
        Remove,
    }

    public IEqualityComparer<TKey> Comparer => _comparer ?? EqualityComparer<TKey>.Default;

    public int Count => Volatile.Read(ref _count);

    public bool IsEmpty => Count == 0;

    public ICollection<TKey> Keys => new ReadOnlyCollection<TKey>(Array.ConvertAll(ToArray(), static pair => pair.Key));

    public ICollection<TValue> Values =>
        new ReadOnlyCollection<TValue>(Array.ConvertAll(ToArray(), static pair => pair.Value));

    public TValue this[TKey key]
    {
        get
        {
            if (!TryGetValue(key, out TValue value))
                Throw.KeyNotFound(key);

            return value;
        }
        set => Apply(Change.Set, key, value, null);
    }

    public bool ContainsKey(TKey key) => TryGetValue(key, out _);

    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value) => ValueOf(Find(key), out value);

    public bool TryAdd(TKey key, TValue value) => Apply(Change.Add, key, value, null) == null;

    public bool TryRemove(TKey key, [MaybeNullWhen(false)] out TValue value) =>
        ValueOf(Apply(Change.Remove, key, default, null), out value);

    public bool TryRemove(KeyValuePair<TKey, TValue> item) =>
        ApplyIfEqual(Change.Remove, item.Key, default, item.Value);

    public bool TryUpdate(TKey key, TValue newValue, TValue comparisonValue) =>
        ApplyIfEqual(Change.Set, key, newValue, comparisonValue);

    public TValue GetOrAdd(TKey key, TValue value) =>
        ValueOf(Find(key) ?? Apply(Change.Add, key, value, null), out TValue old) ? old : value;

    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory)
    {
        Require.NotNull(valueFactory, nameof(valueFactory));
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key));
    }

    public TValue GetOrAdd<TArg>(TKey key, Func<TKey, TArg, TValue> valueFactory, TArg factoryArgument)
    {
        Require.NotNull(valueFactory, nameof(valueFactory));
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key, factoryArgument));
    }

    public TValue AddOrUpdate(TKey key, TValue addValue, Func<TKey, TValue, TValue> updateValueFactory) =>
        AddOrUpdate(key, _ => addValue, updateValueFactory);

    public TValue AddOrUpdate<TArg>(
        TKey key,
        Func<TKey, TArg, TValue> addValueFactory,
        Func<TKey, TValue, TArg, TValue> updateValueFactory,
        TArg factoryArgument) =>
        AddOrUpdate(
            key, _ => addValueFactory(key, factoryArgument), (_, old) => updateValueFactory(key, old, factoryArgument));

    public TValue AddOrUpdate(
        TKey key, Func<TKey, TValue> addValueFactory, Func<TKey, TValue, TValue> updateValueFactory)
    {
        Require.NotNull(addValueFactory, nameof(addValueFactory));
        Require.NotNull(updateValueFactory, nameof(updateValueFactory));
        while (true)
        {
            Node old = Find(key);
            TValue value = old == null ? addValueFactory(key) : updateValueFactory(key, old.Value);
            if (Apply(old == null ? Change.Add : Change.Set, key, value, old) == old)
                return value;
        }
    }

    public void Clear() => Exclusively(0, () =>
    {
        _buckets = new Node[InitialBuckets];
        _count = 0;
    });

    public KeyValuePair<TKey, TValue>[] ToArray()
    {
        var pairs = new List<KeyValuePair<TKey, TValue>>();
        Exclusively(0, () => pairs.AddRange(Pairs()));
        return pairs.ToArray();
    }

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => Pairs().GetEnumerator();

    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => AddNew(key, value);

    bool IDictionary<TKey, TValue>.Remove(TKey key) => TryRemove(key, out _);

    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) => TryRemove(item);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index) =>
        ToArray().CopyTo(array, index);

    private static bool ValueOf(Node node, out TValue value)
    {
        value = node == null ? default : node.Value;
        return node != null;
    }

    private uint HashOf(TKey key) =>
        (uint)(_comparer == null ? Require.Key(key).GetHashCode() : _comparer.GetHashCode(Require.Key(key)));

    private bool Matches(Node node, uint hash, TKey key) =>
        node.Hash == hash
            && (_comparer == null ? DefaultComparison.AreEqual(node.Key, key) : _comparer.Equals(node.Key, key));

    private Node Find(TKey key)
    {
        uint hash = HashOf(key);
        Node[] buckets = _buckets;
        Node node = Volatile.Read(ref buckets[hash % (uint)buckets.Length]);
        while (node != null && !Matches(node, hash, key))
            node = Volatile.Read(ref node.Next);

        return node;
    }

    private void AddNew(TKey key, TValue value)
    {
        if (!TryAdd(key, value))
            Throw.DuplicateKey(key);
    }

    private bool ApplyIfEqual(Change change, TKey key, TValue value, TValue comparand)
    {
        while (Find(key) is Node old && EqualityComparer<TValue>.Default.Equals(old.Value, comparand))
        {
            if (Apply(change, key, value, old) == old)
                return true;
        }

        return false;
    }

    /// <summary>
    /// Makes a change, unless a node is expected and is not the key's. Returns the node that the key had.
    /// </summary>
    private Node Apply(Change change, TKey key, TValue value, Node expected)
    {
        uint hash = HashOf(key);
        while (true)
        {
            Node[] buckets = _buckets;
            uint index = hash % (uint)buckets.Length;
            lock (_locks[index % _locks.Length])
            {
                if (buckets != _buckets)
                    continue;

                ref Node link = ref buckets[index];
                while (link != null && !Matches(link, hash, key))
                    link = ref link.Next;

                Node old = link;
                if ((expected != null && old != expected) || change == (old == null ? Change.Remove : Change.Add))
                    return old;
                if (old != null)
                {
                    Volatile.Write(
                        ref link, change == Change.Set ? new Node(hash, old.Key, value, old.Next) : old.Next);
                    if (change == Change.Remove)
                        Interlocked.Decrement(ref _count);
                    return old;
                }

                Volatile.Write(ref buckets[index], new Node(hash, key, value, buckets[index]));
                Interlocked.Increment(ref _count);
            }

            if (Count > buckets.Length)
                Grow(buckets);
            return null;
        }
    }

    private void Grow(Node[] old) => Exclusively(0, () =>
    {
        if (old != _buckets)
            return;

        var buckets = new Node[Growth.PrimeAtLeast(2 * old.Length)];
        foreach (Node first in old)
        {
            for (Node node = first; node != null; node = node.Next)
            {
                ref Node bucket = ref buckets[node.Hash % (uint)buckets.Length];
                bucket = new Node(node.Hash, node.Key, node.Value, bucket);
            }
        }

        _buckets = buckets;
    });

    private void Exclusively(int firstLock, Action action)
    {
        if (firstLock == _locks.Length)
        {
            action();
            return;
        }

        lock (_locks[firstLock])
            Exclusively(firstLock + 1, action);
    }

    private IEnumerable<KeyValuePair<TKey, TValue>> Pairs()
    {
        foreach (Node first in _buckets)
        {
            for (Node node = first; node != null; node = node.Next)
                yield return new KeyValuePair<TKey, TValue>(node.Key, node.Value);
        }
    }

    private sealed class Node
    {
        public readonly uint Hash;
        public readonly TKey Key;
        public readonly TValue Value;
        public Node Next;

        public Node(uint hash, TKey key, TValue value, Node next)
        {
            Hash = hash;
            Key = key;
            Value = value;
            Next = next;
        }
    }
}
