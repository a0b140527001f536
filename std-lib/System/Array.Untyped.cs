namespace System;

// Searching and sorting when the element type is not known, which is done on boxed copies.
public abstract partial class Array
{
    public static int IndexOf(Array array, object? value) => IndexOf(array, value, First(array));

    public static int IndexOf(Array array, object? value, int startIndex) =>
        IndexOf(array, value, startIndex, First(array) + array.Length - startIndex);

    public static int IndexOf(Array array, object? value, int startIndex, int count) =>
        IndexOf(Boxed(array), value, startIndex - First(array), count) + First(array);

    public static int LastIndexOf(Array array, object? value) => LastIndexOf(Boxed(array), value) + First(array);

    public static int LastIndexOf(Array array, object? value, int startIndex) =>
        LastIndexOf(array, value, startIndex, startIndex + 1 - First(array));

    public static int LastIndexOf(Array array, object? value, int startIndex, int count) =>
        LastIndexOf(Boxed(array), value, startIndex - First(array), count) + First(array);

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
            int order = (comparer ?? Comparer.Default).Compare(array.GetValue(middle), value);
            if (order == 0)
                return middle;

            (low, high) = order < 0 ? (middle + 1, high) : (low, middle - 1);
        }

        return ~low;
    }

    public static void Reverse(Array array) => Reverse(array, First(array), array.Length);

    public static void Reverse(Array array, int index, int length)
    {
        object[] items = Boxed(array);
        Reverse(items, index - First(array), length);
        items.CopyTo(array, First(array));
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
        object[] boxedKeys = Boxed(keys);
        object[] boxedItems = items == null ? null : Boxed(items);
        Sort(boxedKeys, boxedItems, index - First(keys), length, Comparer.Adapt(comparer));
        boxedKeys.CopyTo(keys, First(keys));
        boxedItems?.CopyTo(items, First(items));
    }

    /// <summary>The lowest index of an array of one dimension.</summary>
    private static int First(Array array)
    {
        Require.NotNull(array, nameof(array));
        return array.Rank == 1 ? array.GetLowerBound(0) : throw new RankException();
    }

    private static object[] Boxed(Array array)
    {
        int first = First(array);
        var items = new object[array.Length];
        for (int i = 0; i < items.Length; i++)
            items[i] = array.GetValue(first + i);

        return items;
    }
}
