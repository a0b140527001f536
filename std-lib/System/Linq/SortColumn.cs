namespace System.Linq;

/// <summary>The values of one key for every element of a sequence.</summary>
internal abstract class SortColumn
{
    /// <summary>Sorts ascending positions by this key, and each run of ties by the later keys.</summary>
    public abstract void Sort(Span<int> positions, ReadOnlySpan<SortColumn> later);
}

/// <summary>
/// Sorts keys side by side with their positions, which keeps comparisons direct and their operands in cache.
/// </summary>
internal sealed class SortColumn<TKey> : SortColumn
{
    private readonly TKey[] _keys;
    private readonly Order _order;
    private Row[] _rows = Array.Empty<Row>();

    public SortColumn(TKey[] keys, IComparer<TKey> comparer, bool descending)
    {
        _keys = keys;
        _order = new Order(comparer, descending);
    }

    public override void Sort(Span<int> positions, ReadOnlySpan<SortColumn> later)
    {
        if (_rows.Length < positions.Length)
            _rows = new Row[positions.Length];

        Span<Row> rows = _rows.AsSpan(0, positions.Length);
        for (int i = 0; i < rows.Length; i++)
            rows[i] = new Row { Key = _keys[positions[i]], Position = positions[i] };

        Sorting.Run(rows, _order);
        for (int i = 0; i < rows.Length; i++)
            positions[i] = rows[i].Position;

        for (int start = 0, end; !later.IsEmpty && start < rows.Length; start = end)
        {
            end = start + 1;
            while (end < rows.Length && _order.Compare(rows[start], rows[end]) == 0)
                end++;

            if (end - start > 1)
                later[0].Sort(positions.Slice(start, end - start), later.Slice(1));
        }
    }

    private struct Row
    {
        public TKey Key;
        public int Position;
    }

    private readonly struct Order : IOrder<Row>
    {
        private readonly IComparer<TKey> _comparer;
        private readonly bool _descending;

        public Order(IComparer<TKey> comparer, bool descending)
        {
            _comparer = comparer;
            _descending = descending;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public int Compare(Row left, Row right) => DefaultComparison.CompareBy(_comparer, left.Key, right.Key);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Precedes(Row left, Row right)
        {
            if (left.Position == right.Position)
                return false;

            int order = Compare(left, right);
            return order == 0 ? left.Position < right.Position : order > 0 == _descending;
        }

        public bool Follows(Row left, Row right) => Precedes(right, left);
    }
}
