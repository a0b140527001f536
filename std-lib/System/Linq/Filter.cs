namespace System.Linq;

/// <summary>The elements of a sequence that pass a test.</summary>
internal sealed class Filter<T>(IEnumerable<T> source, Func<T, bool> predicate) : Query<T>
{
    public int Count() => source.Count(predicate);

    public IEnumerable<TResult> Select<TResult>(Func<T, TResult> selector) =>
        new Projected<TResult>(source, predicate, selector);

    public override List<T> ToList()
    {
        var passed = new List<T>();
        foreach (T item in Enumerable.Scan(source))
        {
            if (predicate(item))
                passed.Add(item);
        }

        return passed;
    }

    public override IEnumerator<T> GetEnumerator() => new Enumerator(source, predicate);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool Advance(ref Cursor<T> items, Func<T, bool> predicate, out T item)
    {
        while (items.TryNext(out item))
        {
            if (predicate(item))
                return true;
        }

        return false;
    }

    private sealed class Enumerator(IEnumerable<T> source, Func<T, bool> predicate) : Stage<T, T>(source)
    {
        public override bool MoveNext() => Advance(ref Items, predicate, out Item);
    }

    /// <summary>A filter and the selector after it, as one step.</summary>
    private sealed class Projected<TResult>(
        IEnumerable<T> source, Func<T, bool> predicate, Func<T, TResult> selector) : Query<TResult>
    {
        public override List<TResult> ToList()
        {
            var results = new List<TResult>();
            foreach (T item in Enumerable.Scan(source))
            {
                if (predicate(item))
                    results.Add(selector(item));
            }

            return results;
        }

        public override IEnumerator<TResult> GetEnumerator() => new Enumerator(source, predicate, selector);

        private sealed class Enumerator(IEnumerable<T> source, Func<T, bool> predicate, Func<T, TResult> selector)
            : Stage<T, TResult>(source)
        {
            public override bool MoveNext() => Advance(ref Items, predicate, out T item) && Yield(selector(item));
        }
    }
}
