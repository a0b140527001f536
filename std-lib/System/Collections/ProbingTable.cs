namespace System.Collections;

/// <summary>
/// The entries of a <see cref="Hashtable"/>, placed by double hashing. Programs show the order of the places, so the
/// sizes, the load and the steps are those that give .NET's order.
/// </summary>
internal sealed class ProbingTable(int capacity, float loadFactor, IEqualityComparer<object> comparer)
{
    private const float FullLoad = 0.72f;
    private const uint StepFactor = 101;

    private Place[] _places = new Place[SizeFor(capacity, loadFactor)];
    private int _vacated;

    public int Count { get; private set; }

    public int Version { get; private set; }

    private int Limit => (int)(FullLoad * loadFactor * _places.Length);

    public bool TryGetValue(object key, out object value)
    {
        // One writer may work beside readers, so a search keeps to the array that it began with.
        Place[] places = _places;
        int index = Find(places, key, HashOf(key));
        value = index >= 0 ? places[index].Value : null;
        return index >= 0;
    }

    public void Set(object key, object value, bool mayReplace)
    {
        uint hash = HashOf(key);
        if (Count >= Limit)
            Rebuild(Growth.PrimeAtLeast(Growth.Next(_places.Length, Count + 1)));
        else if (_vacated > Math.Max(_places.Length / 4, 100))
            Rebuild(_places.Length);

        int index = Find(_places, key, hash);
        if (index < 0)
        {
            Put(_places, new Place { Key = key, Value = value, Hash = hash });
            Count++;
        }
        else if (mayReplace)
            _places[index].Value = value;
        else
            Throw.DuplicateKey(key);

        Version++;
    }

    public void Remove(object key)
    {
        int index = Find(_places, key, HashOf(key));
        if (index < 0)
            return;

        (_places[index].Key, _places[index].Value) = (null, null);
        _vacated++;
        Count--;
        Version++;
    }

    public void Clear()
    {
        Array.Clear(_places);
        (Count, _vacated) = (0, 0);
        Version++;
    }

    /// <summary>The entries from the last place to the first.</summary>
    public IEnumerable<DictionaryEntry> Entries()
    {
        Place[] places = _places;
        for (int i = places.Length - 1; i >= 0; i--)
        {
            if (places[i].Key != null)
                yield return new(places[i].Key, places[i].Value);
        }
    }

    private static int SizeFor(int capacity, float loadFactor)
    {
        double size = Require.NotNegative(capacity, nameof(capacity)) / (FullLoad * loadFactor);
        if (size > Array.MaxLength)
            Throw.Argument("The table would be too large.", nameof(capacity));

        return Growth.PrimeAtLeast((int)size);
    }

    private static uint Next(uint index, uint hash, uint size) => (index + 1 + hash * StepFactor % (size - 1)) % size;

    private static void Put(Place[] places, Place entry)
    {
        uint size = (uint)places.Length, index = entry.Hash % size;
        for (; places[index].Key != null; index = Next(index, entry.Hash, size))
            places[index].WasPassed = true;

        ref Place place = ref places[index];
        (place.Value, place.Hash) = (entry.Value, entry.Hash);
        Threading.Volatile.Write(ref place.Key, entry.Key);
    }

    private uint HashOf(object key) => (uint)comparer.GetHashCode(Require.Key(key)) & int.MaxValue;

    private int Find(Place[] places, object key, uint hash)
    {
        uint size = (uint)places.Length, index = hash % size;
        for (int tries = 0; tries < size; tries++, index = Next(index, hash, size))
        {
            Place place = places[index];
            if (place.Key != null && place.Hash == hash && comparer.Equals(place.Key, key))
                return (int)index;
            if (!place.WasPassed)
                break;
        }

        return -1;
    }

    private void Rebuild(int size)
    {
        var places = new Place[size];
        foreach (Place place in _places)
        {
            if (place.Key != null)
                Put(places, place);
        }

        (_places, _vacated) = (places, 0);
    }

    private struct Place
    {
        public object Key;
        public object Value;
        public uint Hash;

        /// <summary>Whether some key went on from here, so that a search must too, even once this is vacant.</summary>
        public bool WasPassed;
    }
}
