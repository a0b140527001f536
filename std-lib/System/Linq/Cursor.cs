namespace System.Linq;

/// <summary>
/// A place in a sequence, which takes no call to move if that is an array or a list. Unlike a
/// <see cref="Scanner{T}"/> it can be kept in an object, and notices when its list changes.
/// </summary>
internal struct Cursor<T>
{
    private readonly T[] _array;
    private readonly bool _isList;
    private List<T>.Enumerator _list;
    private IEnumerable<T> _unopened;
    private IEnumerator<T> _others;
    private int _next;

    public Cursor(IEnumerable<T> source)
    {
        if (source.GetType() == typeof(T[]))
            _array = Unsafe.As<T[]>(source);
        else if (source.GetType() == typeof(List<T>))
            (_isList, _list) = (true, Unsafe.As<List<T>>(source).GetEnumerator());
        else
            _unopened = source;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool TryNext(out T item)
    {
        bool exists;
        if (_array is T[] array)
            item = (exists = (uint)_next < (uint)array.Length) ? array[_next++] : default;
        else if (_isList)
            item = (exists = _list.MoveNext()) ? _list.Current : default;
        else
            item = (exists = (_others ?? Open())?.MoveNext() == true) ? _others.Current : default;
        if (!exists && _others != null)
            Dispose();
        return exists;
    }

    public void Dispose()
    {
        IEnumerator<T> opened = _others;
        this = default;
        opened?.Dispose();
    }

    private IEnumerator<T> Open() => _others = _unopened?.GetEnumerator();
}
