namespace System.Collections.Specialized;

/// <summary>A base for lists whose entries have names, which may be null or repeated.</summary>
public abstract class NameObjectCollectionBase : ICollection
{
    private protected readonly List<(string Name, List<string> Values)> Entries = new();

    private protected NameObjectCollectionBase()
    {
    }

    public virtual int Count => Entries.Count;

    public virtual KeysCollection Keys => new(this);

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    public virtual IEnumerator GetEnumerator() => Entries.ConvertAll(entry => entry.Name).GetEnumerator();

    void ICollection.CopyTo(Array array, int index) =>
        Entries.ConvertAll(entry => entry.Name).ToArray().CopyTo(array, index);

    /// <summary>The names of the entries.</summary>
    public class KeysCollection : ICollection
    {
        private readonly NameObjectCollectionBase _owner;

        internal KeysCollection(NameObjectCollectionBase owner) => _owner = owner;

        public int Count => _owner.Count;

        bool ICollection.IsSynchronized => false;

        object ICollection.SyncRoot => _owner;

        public string? this[int index] => Get(index);

        public virtual string? Get(int index) => _owner.Entries[index].Name;

        public IEnumerator GetEnumerator() => _owner.GetEnumerator();

        void ICollection.CopyTo(Array array, int index) => ((ICollection)_owner).CopyTo(array, index);
    }
}
