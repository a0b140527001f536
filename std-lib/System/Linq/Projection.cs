namespace System.Linq;

/// <summary>The results of a selector over an indexed sequence.</summary>
internal sealed class Projection<TSource, TResult> : Indexed<TResult>
{
    private readonly Indexed<TSource> _source;
    private readonly Func<TSource, TResult> _selector;

    public Projection(Indexed<TSource> source, Func<TSource, TResult> selector)
    {
        _source = source;
        _selector = selector;
    }

    public override int Count => _source.Count;

    public override TResult this[int index] => _selector(_source[index]);

    public override bool RunsSelector => true;

    public override IEnumerator<TResult> GetEnumerator() => new Enumerator(_source.Unwrapped, _selector);

    public override void CopyTo(Span<TResult> destination)
    {
        Func<TSource, TResult> selector = _selector;
        if (!_source.TryGetSpan(out ReadOnlySpan<TSource> items))
        {
            for (int i = 0; i < destination.Length; i++)
                destination[i] = selector(_source[i]);

            return;
        }

        for (int i = 0; i < destination.Length; i++)
            destination[i] = selector(items[i]);
    }

    private sealed class Enumerator(IEnumerable<TSource> source, Func<TSource, TResult> selector)
        : Stage<TSource, TResult>(source)
    {
        public override bool MoveNext() => Items.TryNext(out TSource item) && Yield(selector(item));
    }
}
