namespace System.Linq;

/// <summary>
/// Sorts keys side by side with their positions, which keeps comparisons direct and their operands in cache.
/// </summary>
internal sealed class SortColumn<TKey> : SortColumn
{
    private readonly TKey[] _keys;
    private readonly Order _order;
    private Row[] _rows = Array.Empty<Row>();
    private const int MostWorthSelecting = 64;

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

    public override int[] Contenders(int wanted)
    {
        if (wanted > MostWorthSelecting || wanted >= _keys.Length / 2)
            return Enumerable.Range(0, _keys.Length).ToArray();

        var leaders = new List<Row>(wanted + 1);
        for (int position = 0; position < _keys.Length; position++)
        {
            var row = new Row { Key = _keys[position], Position = position };
            int place = leaders.Count;
            while (place > 0 && _order.Precedes(row, leaders[place - 1]))
                place--;

            if (place == wanted)
                continue;

            leaders.Insert(place, row);
            if (leaders.Count > wanted)
                leaders.RemoveAt(wanted);
        }

        // A key that ties with the last leader's may yet win by a later key.
        Row last = leaders[^1] with { Position = int.MaxValue };
        return Enumerable.Range(0, _keys.Length)
            .Where(position => _order.Precedes(new Row { Key = _keys[position], Position = position }, last)).ToArray();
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
