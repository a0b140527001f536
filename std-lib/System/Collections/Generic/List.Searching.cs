namespace System.Collections.Generic;

// Finding elements.
public partial class List<T>
{
    public bool Contains(T item) => IndexOf(item) >= 0;

    public int IndexOf(T item) => Search.IndexOf(View, item);

    public int IndexOf(T item, int index) => IndexOf(item, index, _count - index);

    public int IndexOf(T item, int index, int count)
    {
        Require.Range(index, count, _count, nameof(index));
        return Array.IndexOf(_items, item, index, count);
    }

    public int LastIndexOf(T item) => Search.LastIndexOf(View, item);

    public int LastIndexOf(T item, int index) => LastIndexOf(item, index, index + 1);

    public int LastIndexOf(T item, int index, int count)
    {
        if (_count == 0)
            return -1;
        Require.BackwardRange(index, count, _count);
        return Array.LastIndexOf(_items, item, index, count);
    }

    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;

    public bool TrueForAll(Predicate<T> match) => Search.TrueForAll(View, match);

    public List<T> FindAll(Predicate<T> match) => Search.FindAll(View, match);

    public T? Find(Predicate<T> match) => Search.ItemOrDefault(View, FindIndex(match));

    public T? FindLast(Predicate<T> match) => Search.ItemOrDefault(View, FindLastIndex(match));

    public int FindIndex(Predicate<T> match) => Search.FindIndex(View, match);

    public int FindIndex(int startIndex, Predicate<T> match) => FindIndex(startIndex, _count - startIndex, match);

    public int FindIndex(int startIndex, int count, Predicate<T> match)
    {
        Require.Range(startIndex, count, _count);
        return Array.FindIndex(_items, startIndex, count, match);
    }

    public int FindLastIndex(Predicate<T> match) => Search.FindLastIndex(View, match);

    public int FindLastIndex(int startIndex, Predicate<T> match) => FindLastIndex(startIndex, startIndex + 1, match);

    public int FindLastIndex(int startIndex, int count, Predicate<T> match)
    {
        Require.BackwardRange(startIndex, count, _count);
        return Array.FindLastIndex(_items, startIndex, count, match);
    }

    public int BinarySearch(T item) => BinarySearch(item, null);

    public int BinarySearch(T item, IComparer<T>? comparer) => BinarySearch(0, _count, item, comparer);

    public int BinarySearch(int index, int count, T item, IComparer<T>? comparer)
    {
        Require.Segment(index, count, _count);
        return Search.Binary(View, index, count, item, comparer);
    }
}
