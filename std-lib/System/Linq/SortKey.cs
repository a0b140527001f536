namespace System.Linq;

/// <summary>One key of an ordering, with its type hidden.</summary>
internal abstract class SortKey<T>
{
    public static SortKey<T> Create<TKey>(Func<T, TKey> selector, IComparer<TKey> comparer, bool descending) =>
        new Typed<TKey> { Selector = selector, Comparer = comparer, Descending = descending };

    public abstract SortColumn Evaluate(List<T> items);

    /// <summary>Finds the element that sorting by this key alone would put first, in one pass.</summary>
    public abstract bool TryFirst(IEnumerable<T> source, out T first);

    public abstract bool TryLast(IEnumerable<T> source, out T last);

    private sealed class Typed<TKey> : SortKey<T>
    {
        public Func<T, TKey> Selector;
        public IComparer<TKey> Comparer;
        public bool Descending;

        public override SortColumn Evaluate(List<T> items)
        {
            var keys = new TKey[items.Count];
            for (int i = 0; i < keys.Length; i++)
                keys[i] = Selector(items[i]);

            return new SortColumn<TKey>(keys, Comparer, Descending);
        }

        public override bool TryFirst(IEnumerable<T> source, out T first) => TryEnd(source, isFirst: true, out first);

        public override bool TryLast(IEnumerable<T> source, out T last) => TryEnd(source, isFirst: false, out last);

        private bool TryEnd(IEnumerable<T> source, bool isFirst, out T end)
        {
            (T best, TKey bestKey, bool exists) = (default, default, false);
            foreach (T item in Enumerable.Scan(source))
            {
                TKey key = Selector(item);
                if (!exists || Precedes(key, bestKey) == isFirst)
                    (best, bestKey, exists) = (item, key, true);
            }

            end = best;
            return exists;
        }

        private bool Precedes(TKey key, TKey other)
        {
            int order = DefaultComparison.CompareBy(Comparer, key, other);
            return Descending ? order > 0 : order < 0;
        }
    }
}
