namespace System.Linq;

/// <summary>One key of an ordering, with its type hidden.</summary>
internal abstract class SortKey<T>
{
    public static SortKey<T> Create<TKey>(Func<T, TKey> selector, IComparer<TKey> comparer, bool descending) =>
        new Typed<TKey> { Selector = selector, Comparer = comparer, Descending = descending };

    public abstract SortColumn Evaluate(List<T> items);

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
    }
}
