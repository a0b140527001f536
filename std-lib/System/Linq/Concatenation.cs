namespace System.Linq;

/// <summary>One sequence after another. Chains of these are walked without recursion, however long they grow.</summary>
internal sealed class Concatenation<T>(IEnumerable<T> first, IEnumerable<T> second) : IEnumerable<T>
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

    public IEnumerator<T> GetEnumerator()
    {
        var later = new Stack<IEnumerable<T>>();
        IEnumerable<T> part = this;
        do
        {
            for (; part is Concatenation<T> pair; part = pair._first)
                later.Push(pair._second);

            foreach (T item in part)
                yield return item;
        }
        while (later.TryPop(out part));
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
