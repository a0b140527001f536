namespace System.Linq;

/// <summary>What follows the first elements of a sequence that can only be read in order.</summary>
internal sealed class Remainder<T>(IEnumerable<T> source, long skipped) : IEnumerable<T>
{
    private readonly IEnumerable<T> _source = source;
    private readonly long _skipped = skipped;

    // Skips add up, so that a loop of Skip calls builds no chain.
    public static IEnumerable<T> Of(IEnumerable<T> source, int count) =>
        source is Remainder<T> earlier
            ? new Remainder<T>(earlier._source, earlier._skipped + Math.Max(count, 0))
            : new Remainder<T>(source, Math.Max(count, 0));

    public IEnumerator<T> GetEnumerator()
    {
        using IEnumerator<T> items = _source.GetEnumerator();
        for (long index = 0; items.MoveNext(); index++)
        {
            if (index >= _skipped)
                yield return items.Current;
        }
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
