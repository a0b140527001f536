namespace System.Collections.Immutable;

/// <summary>
/// A sequence that never changes, as a weight-balanced tree. An edit copies one path and shares the rest.
/// </summary>
internal sealed class Tree<T>
{
    public static readonly Tree<T> Empty = new();
    public readonly int Count;
    public readonly T Value;
    public readonly Tree<T> Left;
    public readonly Tree<T> Right;

    private Tree()
    {
    }

    private Tree(Tree<T> left, T value, Tree<T> right)
    {
        Left = left;
        Value = value;
        Right = right;
        Count = left.Count + 1 + right.Count;
    }

    public ref readonly T this[int index]
    {
        get
        {
            Require.Index(index, Count, nameof(index));
            Tree<T> node = this;
            while (index != node.Left.Count)
            {
                bool isLeft = index < node.Left.Count;
                index -= isLeft ? 0 : node.Left.Count + 1;
                node = isLeft ? node.Left : node.Right;
            }

            return ref node.Value;
        }
    }

    public static Tree<T> From(ReadOnlySpan<T> items) =>
        items.IsEmpty
            ? Empty
            : new Tree<T>(
                From(items.Slice(0, items.Length / 2)),
                items[items.Length / 2],
                From(items.Slice(items.Length / 2 + 1)));

    public Tree<T> Set(int index, T value)
    {
        Require.Index(index, Count, nameof(index));
        if (index == Left.Count)
            return new Tree<T>(Left, value, Right);

        return index < Left.Count
            ? new Tree<T>(Left.Set(index, value), Value, Right)
            : new Tree<T>(Left, Value, Right.Set(index - Left.Count - 1, value));
    }

    public Tree<T> Insert(int index, T value)
    {
        Require.Position(index, Count, nameof(index));
        if (Count == 0)
            return new Tree<T>(Empty, value, Empty);

        return index <= Left.Count
            ? Balance(Left.Insert(index, value), Value, Right)
            : Balance(Left, Value, Right.Insert(index - Left.Count - 1, value));
    }

    public Tree<T> RemoveAt(int index)
    {
        Require.Index(index, Count, nameof(index));
        if (index == Left.Count)
            return Right.Count == 0 ? Left : Balance(Left, Right[0], Right.RemoveAt(0));

        return index < Left.Count
            ? Balance(Left.RemoveAt(index), Value, Right)
            : Balance(Left, Value, Right.RemoveAt(index - Left.Count - 1));
    }

    /// <summary>
    /// The first index from <paramref name="start"/> and before <paramref name="end"/> of a match, or -1.
    /// </summary>
    public int FindIndex(int start, int end, Predicate<T> match)
    {
        if (start >= Count || end <= 0 || Count == 0)
            return -1;

        int here = Left.Count;
        int found = Left.FindIndex(start, end, match);
        if (found >= 0)
            return found;

        return start <= here && here < end && match(Value)
            ? here
            : Search.Offset(Right.FindIndex(start - here - 1, end - here - 1, match), here + 1);
    }

    /// <summary>
    /// Joins two trees that one edit has unbalanced, with the ratios 3 and 2 of Hirai and Yamamoto (2011).
    /// </summary>
    private static Tree<T> Balance(Tree<T> left, T value, Tree<T> right)
    {
        if (right.Count + 1 > 3 * (left.Count + 1))
        {
            Tree<T> inner = right.Left;
            return inner.Count + 1 < 2 * (right.Right.Count + 1)
                ? new(new(left, value, inner), right.Value, right.Right)
                : new Tree<T>(
                    new(left, value, inner.Left), inner.Value, new(inner.Right, right.Value, right.Right));
        }

        if (left.Count + 1 > 3 * (right.Count + 1))
        {
            Tree<T> inner = left.Right;
            return inner.Count + 1 < 2 * (left.Left.Count + 1)
                ? new(left.Left, left.Value, new(inner, value, right))
                : new Tree<T>(new(left.Left, left.Value, inner.Left), inner.Value, new(inner.Right, value, right));
        }

        return new Tree<T>(left, value, right);
    }
}
