namespace System.Collections.Immutable;

/// <summary>
/// A sequence that never changes, as a weight-balanced tree. An edit copies one path and shares the rest.
/// </summary>
internal sealed class Tree<T>
{
    public static readonly Tree<T> Empty = new();
    public readonly int Count;
    private readonly T _value;
    private readonly Tree<T> _left;
    private readonly Tree<T> _right;

    private Tree()
    {
    }

    private Tree(Tree<T> left, T value, Tree<T> right)
    {
        _left = left;
        _value = value;
        _right = right;
        Count = left.Count + 1 + right.Count;
    }

    public T this[int index]
    {
        get
        {
            Require.Index(index, Count, nameof(index));
            Tree<T> node = this;
            while (index != node._left.Count)
            {
                bool isLeft = index < node._left.Count;
                index -= isLeft ? 0 : node._left.Count + 1;
                node = isLeft ? node._left : node._right;
            }

            return node._value;
        }
    }

    public static Tree<T> From(ReadOnlySpan<T> items) =>
        items.IsEmpty
            ? Empty
            : new Tree<T>(
                From(items.Slice(0, items.Length / 2)),
                items[items.Length / 2],
                From(items.Slice(items.Length / 2 + 1)));

    /// <summary>The first index of a sorted tree whose element the sought one does not follow.</summary>
    public int LowerBound<TSought>(TSought sought) where TSought : IComparable<T>
    {
        int index = 0;
        for (Tree<T> node = this; node.Count > 0;)
        {
            bool follows = sought.CompareTo(node._value) > 0;
            index += follows ? node._left.Count + 1 : 0;
            node = follows ? node._right : node._left;
        }

        return index;
    }

    public Tree<T> Set(int index, T value)
    {
        Require.Index(index, Count, nameof(index));
        if (index == _left.Count)
            return new Tree<T>(_left, value, _right);

        return index < _left.Count
            ? new Tree<T>(_left.Set(index, value), _value, _right)
            : new Tree<T>(_left, _value, _right.Set(index - _left.Count - 1, value));
    }

    public Tree<T> Insert(int index, T value)
    {
        Require.Position(index, Count, nameof(index));
        if (Count == 0)
            return new Tree<T>(Empty, value, Empty);

        return index <= _left.Count
            ? Balance(_left.Insert(index, value), _value, _right)
            : Balance(_left, _value, _right.Insert(index - _left.Count - 1, value));
    }

    public Tree<T> RemoveAt(int index)
    {
        Require.Index(index, Count, nameof(index));
        if (index == _left.Count)
            return _right.Count == 0 ? _left : Balance(_left, _right[0], _right.RemoveAt(0));

        return index < _left.Count
            ? Balance(_left.RemoveAt(index), _value, _right)
            : Balance(_left, _value, _right.RemoveAt(index - _left.Count - 1));
    }

    public IEnumerable<T> Items()
    {
        var path = new Stack<Tree<T>>();
        for (Tree<T> node = this; node.Count > 0 || path.Count > 0; node = node._right)
        {
            for (; node.Count > 0; node = node._left)
                path.Push(node);

            node = path.Pop();
            yield return node._value;
        }
    }

    /// <summary>
    /// Joins two trees that one edit has unbalanced, with the ratios 3 and 2 of Hirai and Yamamoto (2011).
    /// </summary>
    private static Tree<T> Balance(Tree<T> left, T value, Tree<T> right)
    {
        if (right.Count + 1 > 3 * (left.Count + 1))
        {
            Tree<T> inner = right._left;
            return inner.Count + 1 < 2 * (right._right.Count + 1)
                ? new(new(left, value, inner), right._value, right._right)
                : new Tree<T>(
                    new(left, value, inner._left), inner._value, new(inner._right, right._value, right._right));
        }

        if (left.Count + 1 > 3 * (right.Count + 1))
        {
            Tree<T> inner = left._right;
            return inner.Count + 1 < 2 * (left._left.Count + 1)
                ? new(left._left, left._value, new(inner, value, right))
                : new Tree<T>(new(left._left, left._value, inner._left), inner._value, new(inner._right, value, right));
        }

        return new Tree<T>(left, value, right);
    }
}
