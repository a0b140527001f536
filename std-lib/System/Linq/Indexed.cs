namespace System.Linq;

/// <summary>
/// A query whose length is known and whose elements can be computed in any order, so that it need not be run through.
/// </summary>
internal abstract class Indexed<T> : IEnumerable<T>
{
    public abstract int Count { get; }

    public abstract T this[int index] { get; }

    /// <summary>Whether computing an element runs code that the program supplied.</summary>
    public virtual bool RunsSelector => false;

    /// <summary>A source as an indexed sequence, or null if it is not one.</summary>
    public static Indexed<T> Over(IEnumerable<T> source) =>
        source as Indexed<T> ?? (source is IList<T> list ? new OfList(list) : null);

    public virtual Indexed<T> Window(int start, int length) => new Part(this, Math.Max(start, 0), length);

    public virtual void CopyTo(Span<T> destination)
    {
        for (int i = 0; i < destination.Length; i++)
            destination[i] = this[i];
    }

    public virtual IEnumerator<T> GetEnumerator()
    {
        for (int i = 0; i < Count; i++)
            yield return this[i];
    }

    /// <summary>Whether the elements lie in memory.</summary>
    public virtual bool TryGetSpan(out ReadOnlySpan<T> span)
    {
        span = default;
        return false;
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private sealed class OfList : Indexed<T>
    {
        private readonly IList<T> _list;

        public OfList(IList<T> list)
        {
            _list = list;
        }

        public override int Count => _list.Count;

        public override T this[int index] => _list[index];

        public override IEnumerator<T> GetEnumerator() => _list.GetEnumerator();

        public override bool TryGetSpan(out ReadOnlySpan<T> span) => Enumerable.TryGetSpan(_list, out span);
    }

    private sealed class Part : Indexed<T>
    {
        private readonly Indexed<T> _source;
        private readonly int _start;
        private readonly int _length;

        public Part(Indexed<T> source, int start, int length)
        {
            _source = source;
            _start = start;
            _length = length;
        }

        public override int Count => Math.Clamp(_source.Count - _start, 0, _length);

        public override T this[int index] => _source[_start + index];

        public override bool RunsSelector => _source.RunsSelector;

        // A window of a window is one window, so that a loop of Skip calls builds no chain.
        public override Indexed<T> Window(int start, int length)
        {
            start = Math.Clamp(start, 0, _length);
            return new Part(
                _source, (int)Math.Min((long)_start + start, int.MaxValue), Math.Min(length, _length - start));
        }
    }
}
