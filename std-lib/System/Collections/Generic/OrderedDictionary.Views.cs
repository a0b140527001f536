namespace System.Collections.Generic;

public partial class OrderedDictionary<TKey, TValue> where TKey : notnull
{
    /// <summary>The keys of a dictionary, in its order.</summary>
    public sealed class KeyCollection : IReadOnlyListView<TKey>
    {
        private readonly OrderedDictionary<TKey, TValue> _dictionary;

        internal KeyCollection(OrderedDictionary<TKey, TValue> dictionary) => _dictionary = dictionary;

        public int Count => _dictionary.Count;

        TKey IReadOnlyList<TKey>.this[int index] => _dictionary.GetAt(index).Key;

        public bool Contains(TKey key) => _dictionary.ContainsKey(key);

        public void CopyTo(TKey[] array, int arrayIndex) => Sequences.CopyTo(this, Count, array, arrayIndex);

        public Enumerator GetEnumerator() => new(_dictionary);

        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => GetEnumerator();

        /// <summary>Visits the keys of a dictionary.</summary>
        public struct Enumerator : IEnumerator<TKey>
        {
            private OrderedDictionary<TKey, TValue>.Enumerator _pairs;

            internal Enumerator(OrderedDictionary<TKey, TValue> dictionary) => _pairs = dictionary.GetEnumerator();

            public TKey Current => _pairs.Current.Key;

            object IEnumerator.Current => Current;

            public bool MoveNext() => _pairs.MoveNext();

            void IEnumerator.Reset() => _pairs.Restart();

            void IDisposable.Dispose()
            {
            }
        }
    }

    /// <summary>The values of a dictionary, in its order.</summary>
    public sealed class ValueCollection : IReadOnlyListView<TValue>
    {
        private readonly OrderedDictionary<TKey, TValue> _dictionary;

        internal ValueCollection(OrderedDictionary<TKey, TValue> dictionary) => _dictionary = dictionary;

        public int Count => _dictionary.Count;

        TValue IReadOnlyList<TValue>.this[int index] => _dictionary.GetAt(index).Value;

        public void CopyTo(TValue[] array, int arrayIndex) => Sequences.CopyTo(this, Count, array, arrayIndex);

        public Enumerator GetEnumerator() => new(_dictionary);

        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => GetEnumerator();

        /// <summary>Visits the values of a dictionary.</summary>
        public struct Enumerator : IEnumerator<TValue>
        {
            private OrderedDictionary<TKey, TValue>.Enumerator _pairs;

            internal Enumerator(OrderedDictionary<TKey, TValue> dictionary) => _pairs = dictionary.GetEnumerator();

            public TValue Current => _pairs.Current.Value;

            object? IEnumerator.Current => Current;

            public bool MoveNext() => _pairs.MoveNext();

            void IEnumerator.Reset() => _pairs.Restart();

            void IDisposable.Dispose()
            {
            }
        }
    }
}
