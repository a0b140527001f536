namespace System.Collections.Generic;

/// <summary>A doubly linked list.</summary>
public class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T>, ICollection
{
    private int _version;

    public LinkedList()
    {
    }

    public LinkedList(IEnumerable<T> collection)
    {
        Require.NotNull(collection, nameof(collection));
        foreach (T item in collection)
            AddLast(item);
    }

    public int Count { get; private set; }

    public LinkedListNode<T>? First { get; private set; }

    public LinkedListNode<T>? Last { get; private set; }

    public LinkedListNode<T> AddFirst(T value) => Link(null, new(value), First);

    public void AddFirst(LinkedListNode<T> node) => Link(null, node, First);

    public LinkedListNode<T> AddLast(T value) => Link(Last, new(value), null);

    public void AddLast(LinkedListNode<T> node) => Link(Last, node, null);

    public LinkedListNode<T> AddBefore(LinkedListNode<T> node, T value) => Link(Own(node).Previous, new(value), node);

    public void AddBefore(LinkedListNode<T> node, LinkedListNode<T> newNode) => Link(Own(node).Previous, newNode, node);

    public LinkedListNode<T> AddAfter(LinkedListNode<T> node, T value) => Link(Own(node), new(value), node.Next);

    public void AddAfter(LinkedListNode<T> node, LinkedListNode<T> newNode) => Link(Own(node), newNode, node.Next);

    public void Remove(LinkedListNode<T> node)
    {
        Join(Own(node).Previous, node.Next);
        node.List = null;
        node.Previous = node.Next = null;
        Count--;
        _version++;
    }

    public bool Remove(T value)
    {
        LinkedListNode<T> node = Find(value);
        if (node != null)
            Remove(node);

        return node != null;
    }

    public void RemoveFirst()
    {
        if (Count == 0)
            Throw.Empty();

        Remove(First);
    }

    public void RemoveLast()
    {
        if (Count == 0)
            Throw.Empty();

        Remove(Last);
    }

    public void Clear()
    {
        while (Count > 0)
            Remove(First);
    }

    public bool Contains(T value) => Find(value) != null;

    public LinkedListNode<T>? Find(T value)
    {
        LinkedListNode<T> node = First;
        while (node != null && !DefaultComparison.AreEqual(node.Value, value))
            node = node.Next;

        return node;
    }

    public LinkedListNode<T>? FindLast(T value)
    {
        LinkedListNode<T> node = Last;
        while (node != null && !DefaultComparison.AreEqual(node.Value, value))
            node = node.Previous;

        return node;
    }

    public void CopyTo(T[] array, int index) => Sequences.Drain(GetEnumerator(), Count, array, index);

    public Enumerator GetEnumerator() => new(this);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool ICollection<T>.IsReadOnly => false;

    void ICollection<T>.Add(T value) => AddLast(value);

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    void ICollection.CopyTo(Array array, int index) => Sequences.CopyTo<T>(this, array, index);

    private LinkedListNode<T> Own(LinkedListNode<T> node)
    {
        Require.NotNull(node, nameof(node));
        return node.List == this ? node : throw new InvalidOperationException("The node is not in this list.");
    }

    private LinkedListNode<T> Link(LinkedListNode<T> previous, LinkedListNode<T> node, LinkedListNode<T> next)
    {
        Require.NotNull(node, nameof(node));
        node.List = node.List == null ? this : throw new InvalidOperationException("The node is already in a list.");
        Join(previous, node);
        Join(node, next);
        Count++;
        _version++;
        return node;
    }

    private void Join(LinkedListNode<T> previous, LinkedListNode<T> next)
    {
        if (previous == null)
            First = next;
        else
            previous.Next = next;
        if (next == null)
            Last = previous;
        else
            next.Previous = previous;
    }

    /// <summary>Visits the values of a linked list.</summary>
    public struct Enumerator : IEnumerator<T>
    {
        private readonly LinkedList<T> _list;
        private readonly int _version;
        private LinkedListNode<T> _next;
        private T _current;

        internal Enumerator(LinkedList<T> list)
        {
            _list = list;
            _version = list._version;
            _next = list.First;
        }

        public T Current => _current;

        object? IEnumerator.Current => _current;

        public bool MoveNext()
        {
            if (_version != _list._version)
                Throw.CollectionChanged();
            if (_next == null)
                return false;

            _current = _next.Value;
            _next = _next.Next;
            return true;
        }

        void IEnumerator.Reset() => _next = _list.First;

        public void Dispose()
        {
        }
    }
}
