namespace System;

// Searching and sorting when the element type is not known, which is done on boxed elements.
public abstract partial class Array
{
    public static int IndexOf(Array array, object? value) => IndexOf(array, value, First(array));

    public static int IndexOf(Array array, object? value, int startIndex) =>
        IndexOf(array, value, startIndex, First(array) + array.Length - startIndex);

    public static int IndexOf(Array array, object? value, int startIndex, int count)
    {
        Require.Range(startIndex - First(array), count, array.Length);
        for (int index = startIndex; index < startIndex + count; index++)
        {
            if (Equals(array.GetValue(index), value))
                return index;
        }

        return First(array) - 1;
    }

    public static int LastIndexOf(Array array, object? value) =>
        LastIndexOf(array, value, First(array) + array.Length - 1);

    public static int LastIndexOf(Array array, object? value, int startIndex) =>
        LastIndexOf(array, value, startIndex, startIndex + 1 - First(array));

    public static int LastIndexOf(Array array, object? value, int startIndex, int count)
    {
        int first = First(array);
        if (array.Length == 0)
            return first - 1;
        int lowest = first + Require.BackwardRange(startIndex - first, count, array.Length);
        for (int index = startIndex; index >= lowest; index--)
        {
            if (Equals(array.GetValue(index), value))
                return index;
        }

        return first - 1;
    }

    public static int BinarySearch(Array array, object? value) => BinarySearch(array, value, null);

    public static int BinarySearch(Array array, object? value, IComparer? comparer) =>
        BinarySearch(array, First(array), array.Length, value, comparer);

    public static int BinarySearch(Array array, int index, int length, object? value) =>
        BinarySearch(array, index, length, value, null);

    public static int BinarySearch(Array array, int index, int length, object? value, IComparer? comparer)
    {
        Require.Segment(index - First(array), length, array.Length);
        int low = index;
        for (int high = index + length - 1; low <= high;)
        {
            int middle = low + (high - low) / 2;
            int order = Order(array.GetValue(middle), value, comparer ?? Comparer.Default);
            if (order == 0)
                return middle;

            (low, high) = order < 0 ? (middle + 1, high) : (low, middle - 1);
        }

        return ~low;
    }

    public static void Reverse(Array array) => Reverse(array, First(array), array.Length);

    public static void Reverse(Array array, int index, int length)
    {
        object[] items = Boxed(array, index, length);
        Reverse(items);
        items.CopyTo(array, index);
    }

    public static void Sort(Array array) => Sort(array, (IComparer)null);

    public static void Sort(Array array, IComparer? comparer) => Sort(array, null, comparer);

    public static void Sort(Array array, int index, int length) => Sort(array, index, length, null);

    public static void Sort(Array array, int index, int length, IComparer? comparer) =>
        Sort(array, null, index, length, comparer);

    public static void Sort(Array keys, Array? items) => Sort(keys, items, null);

    public static void Sort(Array keys, Array? items, IComparer? comparer) =>
        Sort(keys, items, First(keys), keys.Length, comparer);

    public static void Sort(Array keys, Array? items, int index, int length) => Sort(keys, items, index, length, null);

    public static void Sort(Array keys, Array? items, int index, int length, IComparer? comparer)
    {
        object[] boxedKeys = Boxed(keys, index, length);
        object[] boxedItems = items == null ? null : Boxed(items, index, length);
        Sort(boxedKeys, boxedItems, Comparer.Adapt(comparer));
        boxedKeys.CopyTo(keys, index);
        boxedItems?.CopyTo(items, index);
    }

    private static int Order(object element, object value, IComparer comparer)
    {
        try
        {
            return comparer.Compare(element, value);
        }
        catch (Exception failure)
        {
            throw Errors.NotComparable(failure);
        }
    }

    /// <summary>The lowest index of an array of one dimension.</summary>
    private static int First(Array array)
    {
        Require.NotNull(array, nameof(array));
        return array.Rank == 1 ? array.GetLowerBound(0) : throw new RankException();
    }

    private static object[] Boxed(Array array, int index, int length)
    {
        Require.Segment(index - First(array), length, array.Length, nameof(index), nameof(length));
        var items = new object[length];
        Copy(array, index, items, 0, length);
        return items;
    }
}
