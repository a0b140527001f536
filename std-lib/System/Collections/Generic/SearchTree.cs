namespace System.Collections.Generic;

/// <summary>
/// The AVL tree behind sorted dictionaries and sets. Its nodes are also linked in order, so that a step costs one load.
/// </summary>
internal sealed class SearchTree<TKey, TValue>
{
    public readonly IComparer<TKey> Comparer;
    private Node _root;

    public SearchTree(IComparer<TKey> comparer)
    {
        Comparer = comparer;
    }

    public int Count { get; private set; }

    public int Version { get; private set; }

    public Node First { get; private set; }

    public Node Last { get; private set; }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public int Compare(TKey left, TKey right) => DefaultComparison.CompareBy(Comparer, left, right);

    public Node Find(TKey key)
    {
        Node node = Nearest(key, out int order);
        return order == 0 ? node : null;
    }

    public Node AtLeast(TKey key)
    {
        Node node = Nearest(key, out int order);
        return order <= 0 ? node : node.Next;
    }

    public Node AtMost(TKey key)
    {
        Node node = Nearest(key, out int order);
        return order >= 0 ? node : node.Previous;
    }

    public Node FindOrAdd(TKey key, out bool exists)
    {
        Node parent = Nearest(key, out int order);
        exists = parent != null && order == 0;
        if (exists)
            return parent;

        var node = new Node { Key = key, Parent = parent, Height = 1 };
        if (parent == null)
            _root = node;
        else if (order < 0)
            parent.Left = node;
        else
            parent.Right = node;

        Node previous = order < 0 ? parent.Previous : parent;
        Node next = order > 0 ? parent.Next : parent;
        Join(previous, node);
        Join(node, next);
        Count++;
        Rebalance(parent);
        return node;
    }

    public void Set(TKey key, TValue value)
    {
        FindOrAdd(key, out _).Value = value;
        Version++;
    }

    public bool Remove(TKey key)
    {
        Node node = Find(key);
        if (node == null)
            return false;
        if (node.Left != null && node.Right != null)
        {
            // The successor has no left child, so it is the easier one to unlink.
            node.Key = node.Next.Key;
            node.Value = node.Next.Value;
            node = node.Next;
        }

        Join(node.Previous, node.Next);
        Replace(node, node.Left ?? node.Right);
        Count--;
        Rebalance(node.Parent);
        return true;
    }

    public void Clear()
    {
        _root = First = Last = null;
        Count = 0;
        Version++;
    }

    /// <summary>
    /// The node of a key, or else the one that it would hang from, with the order of the key against it.
    /// </summary>
    private Node Nearest(TKey key, out int order)
    {
        Node nearest = null;
        int last = 0;
        for (Node node = _root; node != null; node = last < 0 ? node.Left : node.Right)
        {
            nearest = node;
            last = Compare(key, node.Key);
            if (last == 0)
                break;
        }

        order = last;
        return nearest;
    }

    private void Join(Node previous, Node next)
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

    private void Replace(Node node, Node replacement)
    {
        if (node.Parent == null)
            _root = replacement;
        else if (node.Parent.Left == node)
            node.Parent.Left = replacement;
        else
            node.Parent.Right = replacement;
        if (replacement != null)
            replacement.Parent = node.Parent;
    }

    private void Rebalance(Node node)
    {
        Version++;
        for (; node != null; node = node.Parent)
        {
            int height = node.Height;
            int lean = node.Lean;
            node.Measure();
            if (lean is > 1 or < -1)
            {
                Node child = lean > 0 ? node.Right : node.Left;
                if (child.Lean * lean < 0)
                    child = Lift(lean > 0 ? child.Left : child.Right);

                node = Lift(child);
            }

            if (node.Height == height)
                return;
        }
    }

    /// <summary>Rotates a node above its parent.</summary>
    private Node Lift(Node node)
    {
        Node parent = node.Parent;
        bool wasLeft = parent.Left == node;
        Replace(node, wasLeft ? node.Right : node.Left);
        Replace(parent, node);
        if (wasLeft)
            node.Right = parent;
        else
            node.Left = parent;

        parent.Parent = node;
        parent.Measure();
        node.Measure();
        return node;
    }

    public sealed class Node
    {
        public TKey Key;
        public TValue Value;
        public Node Left;
        public Node Right;
        public Node Parent;
        public Node Previous;
        public Node Next;
        public int Height;

        public int Lean => (Right?.Height ?? 0) - (Left?.Height ?? 0);

        public void Measure() => Height = 1 + Math.Max(Left?.Height ?? 0, Right?.Height ?? 0);
    }

    /// <summary>A walk over a run of nodes, which fails once the tree has changed.</summary>
    public struct Cursor
    {
        private readonly SearchTree<TKey, TValue> _tree;
        private readonly int _version;
        private readonly Node _first;
        private readonly Node _last;

        public Cursor(SearchTree<TKey, TValue> tree, Node first, Node last)
        {
            _tree = tree;
            _version = tree.Version;
            _first = first;
            _last = last;
        }

        public Node Current { get; private set; }

        public bool MoveNext()
        {
            if (_version != _tree.Version)
                Throw.CollectionChanged();
            if (Current == _last)
                return false;

            Current = Current == null ? _first : Current.Next;
            return true;
        }

        public void Restart() => Current = null;
    }
}
