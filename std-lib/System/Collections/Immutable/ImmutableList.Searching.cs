using System.Linq;

namespace System.Collections.Immutable;

public sealed partial class ImmutableList<T>
{
    public bool Contains(T value) => IndexOf(value) >= 0;

    public int IndexOf(T value) => IndexOf(value, 0, Count, null);

    public int IndexOf(T item, int index, int count, IEqualityComparer<T>? equalityComparer) =>
        FindIndex(index, count, other => DefaultComparison.AreEqualBy(equalityComparer, item, other));

    public int LastIndexOf(T item, int index, int count, IEqualityComparer<T>? equalityComparer) =>
        FindLastIndex(index, count, other => DefaultComparison.AreEqualBy(equalityComparer, item, other));

    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;

    public bool TrueForAll(Predicate<T> match) => this.All(match.Invoke);

    public T? Find(Predicate<T> match) => FindIndex(match) is >= 0 and int index ? this[index] : default;

    public T? FindLast(Predicate<T> match) => FindLastIndex(match) is >= 0 and int index ? this[index] : default;

    public ImmutableList<T> FindAll(Predicate<T> match) => Empty.AddRange(this.Where(match.Invoke));

    public int FindIndex(Predicate<T> match) => FindIndex(0, match);

    public int FindIndex(int startIndex, Predicate<T> match) => FindIndex(startIndex, Count - startIndex, match);

    public int FindIndex(int startIndex, int count, Predicate<T> match)
    {
        Require.NotNull(match, nameof(match));
        Require.Range(startIndex, count, Count);
        return _tree.FindIndex(startIndex, startIndex + count, match);
    }

    public int FindLastIndex(Predicate<T> match) => FindLastIndex(Count - 1, match);

    public int FindLastIndex(int startIndex, Predicate<T> match) => FindLastIndex(startIndex, startIndex + 1, match);

    public int FindLastIndex(int startIndex, int count, Predicate<T> match)
    {
        Require.NotNull(match, nameof(match));
        if (IsEmpty)
            return -1;

        for (int first = Require.BackwardRange(startIndex, count, Count); startIndex >= first; startIndex--)
        {
            if (match(this[startIndex]))
                return startIndex;
        }

        return -1;
    }

    public int BinarySearch(T item) => BinarySearch(item, null);

    public int BinarySearch(T item, IComparer<T>? comparer) => BinarySearch(0, Count, item, comparer);

    public int BinarySearch(int index, int count, T item, IComparer<T>? comparer)
    {
        Require.Range(index, count, Count, nameof(index));
        int offset = 0;
        for (Tree<T> node = _tree; node.Count > 0;)
        {
            int here = offset + node.Left.Count;
            int order =
                here < index ? 1 : here >= index + count ? -1 : DefaultComparison.CompareBy(comparer, item, node.Value);
            if (order == 0)
                return here;

            (offset, node) = order < 0 ? (offset, node.Left) : (here + 1, node.Right);
        }

        return ~offset;
    }
}
