namespace System.Linq;

/// <summary>One sequence after another. Chains of these are walked without recursion, however long they grow.</summary>
internal sealed class Concatenation<T>(IEnumerable<T> first, IEnumerable<T> second) : Query<T>
{
    private readonly IEnumerable<T> _first = first;
    private readonly IEnumerable<T> _second = second;

    /// <summary>The last element, if what was appended last is a list that has one.</summary>
    public bool TryPeekLast(out T last)
    {
        bool isKnown = _second is IList<T> { Count: > 0 };
        last = isKnown ? _second.Last() : default;
        return isKnown;
    }

    public override List<T> ToList()
    {
        if (Enumerable.TryGetSpan(_first, out ReadOnlySpan<T> head)
            && Enumerable.TryGetSpan(_second, out ReadOnlySpan<T> tail))
        {
            var both = new List<T>(checked(head.Length + tail.Length));
            both.AddRange(head);
            both.AddRange(tail);
            return both;
        }

        var items = new List<T>();
        foreach (IEnumerable<T> part in Parts())
            items.AddRange(part);
        return items;
    }

    public override IEnumerator<T> GetEnumerator()
    {
        foreach (IEnumerable<T> part in Parts())
        {
            foreach (T item in part)
                yield return item;
        }
    }

    private IEnumerable<IEnumerable<T>> Parts()
    {
        var later = new Stack<IEnumerable<T>>();
        IEnumerable<T> part = this;
        do
        {
            for (; part is Concatenation<T> pair; part = pair._first)
                later.Push(pair._second);
            yield return part;
        }
        while (later.TryPop(out part));
    }
}
