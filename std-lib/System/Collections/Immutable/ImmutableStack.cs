namespace System.Collections.Immutable;

/// <summary>A stack whose edits give new stacks.</summary>
[CollectionBuilder(typeof(ImmutableStack), "Create")]
public sealed class ImmutableStack<T> : IImmutableStack<T>
{
    private readonly T _top;
    private readonly ImmutableStack<T> _rest;

    private ImmutableStack(T top, ImmutableStack<T> rest)
    {
        _top = top;
        _rest = rest;
    }

    public static ImmutableStack<T> Empty { get; } = new(default, null);

    public bool IsEmpty => _rest == null;

    public T Peek() => PeekRef();

    public ImmutableStack<T> Push(T value) => new(value, this);

    public ImmutableStack<T> Pop() => Pop(out _);

    public ImmutableStack<T> Pop(out T value)
    {
        value = Peek();
        return _rest;
    }

    public ImmutableStack<T> Clear() => Empty;

    public Enumerator GetEnumerator() => new(Items());

    public ref readonly T PeekRef()
    {
        if (IsEmpty)
            Throw.Empty();

        return ref _top;
    }

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Items().GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => Items().GetEnumerator();

    IImmutableStack<T> IImmutableStack<T>.Push(T value) => Push(value);

    IImmutableStack<T> IImmutableStack<T>.Pop() => Pop();

    IImmutableStack<T> IImmutableStack<T>.Clear() => Clear();

    private IEnumerable<T> Items()
    {
        for (ImmutableStack<T> stack = this; !stack.IsEmpty; stack = stack._rest)
            yield return stack._top;
    }

    /// <summary>Visits the elements in the order in which they would leave.</summary>
    public struct Enumerator
    {
        private readonly IEnumerator<T> _items;

        internal Enumerator(IEnumerable<T> items)
        {
            _items = items.GetEnumerator();
        }

        public T Current => _items.Current;

        public bool MoveNext() => _items.MoveNext();
    }
}
