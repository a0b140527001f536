using System.Collections.ObjectModel;

namespace System.Linq;

/// <summary>One group of a lookup.</summary>
internal sealed class Grouping<TKey, TElement> : ReadOnlyCollection<TElement>, IGrouping<TKey, TElement>
{
    public new readonly List<TElement> Items;

    public Grouping(TKey key, List<TElement> items) : base(items)
    {
        Key = key;
        Items = items;
    }

    public TKey Key { get; }
}
