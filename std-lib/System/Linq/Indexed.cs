namespace System.Linq;

/// <summary>
/// A query whose length is known and whose elements can be computed in any order, so that it need not be run through.
/// </summary>
internal abstract class Indexed<T> : Query<T>
{
    public abstract int Count { get; }

    public abstract T this[int index] { get; }

    /// <summary>Whether computing an element runs code that the program supplied.</summary>
    public virtual bool RunsSelector => false;

    /// <summary>A source as an indexed sequence, or null if it is not one.</summary>
    public static Indexed<T> Over(IEnumerable<T> source) =>
        source as Indexed<T> ?? (source is IList<T> list ? new OfList(list) : null);

    public virtual Indexed<T> Window(int start, int length) => new Part(this, Math.Max(start, 0), length);

    /// <summary>The collection that this only wraps, or else itself.</summary>
    public virtual IEnumerable<T> Unwrapped => this;

    public sealed override List<T> ToList()
    {
        var list = new List<T>(Count);
        CopyTo(list.OpenGap(0, list.Capacity));
        return list;
    }

    public sealed override T[] ToArray()
    {
        var array = new T[Count];
        CopyTo(array);
        return array;
    }

    public virtual void CopyTo(Span<T> destination)
    {
        if (TryGetSpan(out ReadOnlySpan<T> items))
        {
            items.CopyTo(destination);
            return;
        }

        for (int i = 0; i < destination.Length; i++)
            destination[i] = this[i];
    }

    public override IEnumerator<T> GetEnumerator()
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

    private sealed class OfList : Indexed<T>
    {
        private readonly IList<T> _list;

        public OfList(IList<T> list)
        {
            _list = list;
        }

        public override int Count => _list.Count;

        public override T this[int index] => _list[index];

        public override IEnumerable<T> Unwrapped => _list;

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

        public override bool TryGetSpan(out ReadOnlySpan<T> span)
        {
            bool isInMemory = _source.TryGetSpan(out span);
            span = span[Math.Min(_start, span.Length)..];
            span = span[..Math.Min(_length, span.Length)];
            return isInMemory;
        }

        public override IEnumerator<T> GetEnumerator() =>
            _source.Unwrapped is T[] array
                ? new ArraySegment<T>.Enumerator(array, Math.Min(_start, array.Length), Count)
                : base.GetEnumerator();

        // A window of a window is one window, so that a loop of Skip calls builds no chain.
        public override Indexed<T> Window(int start, int length)
        {
            start = Math.Clamp(start, 0, _length);
            return new Part(
                _source, (int)Math.Min((long)_start + start, int.MaxValue), Math.Min(length, _length - start));
        }
    }
}
