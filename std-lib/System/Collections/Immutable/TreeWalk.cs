namespace System.Collections.Immutable;

/// <summary>Visits the elements of a tree in order.</summary>
internal sealed class TreeWalk<T>(Tree<T> root) : IEnumerator<T>
{
    // The ancestors whose own elements are still to come.
    private readonly Stack<Tree<T>> _path = new();
    private readonly Tree<T> _root = root;
    private Tree<T> _next = root;
    private Tree<T> _current;

    public T Current => _current != null ? _current.Value : throw Errors.NoCurrent();

    object IEnumerator.Current => Current;

    public bool MoveNext()
    {
        for (; _next.Count > 0; _next = _next.Left)
            _path.Push(_next);

        if (!_path.TryPop(out _current))
            return false;

        _next = _current.Right;
        return true;
    }

    public void Reset()
    {
        Dispose();
        _next = _root;
    }

    public void Dispose()
    {
        _path.Clear();
        (_next, _current) = (Tree<T>.Empty, null);
    }
}
