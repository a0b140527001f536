namespace System.Linq;

/// <summary>Visits a sequence, without calls if it is an array or a list.</summary>
internal ref struct Scanner<T>
{
    private readonly ReadOnlySpan<T> _span;
    private readonly IEnumerator<T> _others;
    private int _index = -1;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Scanner(IEnumerable<T> source)
    {
        if (!Enumerable.TryGetSpan(source, out _span) && !(source is Indexed<T> part && part.TryGetSpan(out _span)))
            _others = source.GetEnumerator();
    }

    public readonly T Current => _others == null ? Unsafe.Add(ref _span._reference, _index) : _others.Current;

    public readonly Scanner<T> GetEnumerator() => this;

    public bool MoveNext() => _others == null ? ++_index < _span.Length : _others.MoveNext();

    public readonly void Dispose() => _others?.Dispose();
}
