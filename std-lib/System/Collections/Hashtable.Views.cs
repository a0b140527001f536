namespace System.Collections;

// Enumeration of the entries, the keys and the values.
public partial class Hashtable
{
    private sealed class Enumerator(ProbingTable table, Func<DictionaryEntry, object> select) : IDictionaryEnumerator
    {
        private readonly int _version = table.Version;
        private IEnumerator<DictionaryEntry> _entries = table.Entries().GetEnumerator();
        private bool _isAtEntry;

        public DictionaryEntry Entry => _isAtEntry ? _entries.Current : throw Errors.NoCurrent();

        public object Key => Entry.Key;

        public object Value => Entry.Value;

        public object Current => select(Entry);

        public bool MoveNext()
        {
            RequireUnchanged();
            return _isAtEntry = _entries.MoveNext();
        }

        public void Reset()
        {
            RequireUnchanged();
            (_entries, _isAtEntry) = (table.Entries().GetEnumerator(), false);
        }

        private void RequireUnchanged()
        {
            if (_version != table.Version)
                Throw.CollectionChanged();
        }
    }

    private sealed class View(Hashtable owner, Func<DictionaryEntry, object> select) : ICollection
    {
        public int Count => owner._table.Count;

        public bool IsSynchronized => owner.IsSynchronized;

        public object SyncRoot => owner.SyncRoot;

        public IEnumerator GetEnumerator() => new Enumerator(owner._table, select);

        public void CopyTo(Array array, int arrayIndex)
        {
            Require.NotNull(array, nameof(array));
            Require.Segment(arrayIndex, Count, array.Length, nameof(arrayIndex));
            foreach (object item in this)
                array.SetValue(item, arrayIndex++);
        }
    }
}
