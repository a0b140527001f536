using System.Collections.ObjectModel;

namespace System;

/// <summary>The operations on vectors whose element type is known.</summary>
public abstract partial class Array
{
    public static T[] Empty<T>() => EmptyArray<T>.Value;

    public static ReadOnlyCollection<T> AsReadOnly<T>(T[] array)
    {
        Require.NotNull(array, nameof(array));
        return new ReadOnlyCollection<T>(array);
    }

    public static void Resize<T>([NotNull] ref T[]? array, int newSize)
    {
        Require.NotNegative(newSize, nameof(newSize));
        if (array != null && array.Length == newSize)
            return;

        var resized = new T[newSize];
        if (array != null)
            Buffer.Move(
                ref MemoryMarshal.GetArrayDataReference(resized),
                ref MemoryMarshal.GetArrayDataReference(array),
                Math.Min(array.Length, newSize));

        array = resized;
    }

    public static void Fill<T>(T[] array, T value) => Fill(array, value, 0, All(array).Length);

    public static void Fill<T>(T[] array, T value, int startIndex, int count)
    {
        Span<T> part = Part(array, startIndex, count);
        if (count == 0)
            return;

        // An ordinary store checks the value against the array's real element type.
        array[startIndex] = value;
        part.Fill(value);
    }

    public static void ForEach<T>(T[] array, Action<T> action)
    {
        Require.NotNull(array, nameof(array));
        Require.NotNull(action, nameof(action));
        foreach (T item in array)
            action(item);
    }

    public static TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, Converter<TInput, TOutput> converter)
    {
        Require.NotNull(array, nameof(array));
        Require.NotNull(converter, nameof(converter));
        var converted = new TOutput[array.Length];
        for (int i = 0; i < array.Length; i++)
            converted[i] = converter(array[i]);

        return converted;
    }

    public static int IndexOf<T>(T[] array, T value) => Search.IndexOf(All(array), value);

    public static int IndexOf<T>(T[] array, T value, int startIndex) =>
        IndexOf(array, value, startIndex, All(array).Length - startIndex);

    public static int IndexOf<T>(T[] array, T value, int startIndex, int count) =>
        Search.Offset(Search.IndexOf<T>(Part(array, startIndex, count), value), startIndex);

    public static int LastIndexOf<T>(T[] array, T value) => Search.LastIndexOf(All(array), value);

    public static int LastIndexOf<T>(T[] array, T value, int startIndex) =>
        LastIndexOf(array, value, startIndex, startIndex + 1);

    public static int LastIndexOf<T>(T[] array, T value, int startIndex, int count)
    {
        if (All(array).IsEmpty)
            return -1;

        int start = Require.BackwardRange(startIndex, count, array.Length);
        return Search.Offset(Search.LastIndexOf<T>(Part(array, start, count), value), start);
    }

    public static bool Exists<T>(T[] array, Predicate<T> match) => FindIndex(array, match) >= 0;

    public static bool TrueForAll<T>(T[] array, Predicate<T> match) => Search.TrueForAll(All(array), match);

    public static T[] FindAll<T>(T[] array, Predicate<T> match) => Search.FindAll(All(array), match).ToArray();

    public static T? Find<T>(T[] array, Predicate<T> match) =>
        Search.ItemOrDefault(All(array), FindIndex(array, match));

    public static T? FindLast<T>(T[] array, Predicate<T> match) =>
        Search.ItemOrDefault(All(array), FindLastIndex(array, match));

    public static int FindIndex<T>(T[] array, Predicate<T> match) => Search.FindIndex(All(array), match);

    public static int FindIndex<T>(T[] array, int startIndex, Predicate<T> match) =>
        FindIndex(array, startIndex, All(array).Length - startIndex, match);

    public static int FindIndex<T>(T[] array, int startIndex, int count, Predicate<T> match) =>
        Search.Offset(Search.FindIndex<T>(Part(array, startIndex, count), match), startIndex);

    public static int FindLastIndex<T>(T[] array, Predicate<T> match) => Search.FindLastIndex(All(array), match);

    public static int FindLastIndex<T>(T[] array, int startIndex, Predicate<T> match) =>
        FindLastIndex(array, startIndex, startIndex + 1, match);

    public static int FindLastIndex<T>(T[] array, int startIndex, int count, Predicate<T> match)
    {
        int start = Require.BackwardRange(startIndex, count, All(array).Length);
        return Search.Offset(Search.FindLastIndex<T>(Part(array, start, count), match), start);
    }

    public static int BinarySearch<T>(T[] array, T value) => BinarySearch(array, value, null);

    public static int BinarySearch<T>(T[] array, T value, IComparer<T>? comparer) =>
        Search.Binary(All(array), 0, array.Length, value, comparer);

    public static int BinarySearch<T>(T[] array, int index, int length, T value) =>
        BinarySearch(array, index, length, value, null);

    public static int BinarySearch<T>(T[] array, int index, int length, T value, IComparer<T>? comparer)
    {
        Require.Segment(index, length, All(array).Length);
        return Search.Binary(All(array), index, length, value, comparer);
    }

    public static void Reverse<T>(T[] array) => Require.Elements(array, nameof(array)).Reverse();

    public static void Reverse<T>(T[] array, int index, int length) =>
        Require.Segment(array, index, length, nameof(array)).Reverse();

    public static void Sort<T>(T[] array) => Sort(array, (IComparer<T>)null);

    public static void Sort<T>(T[] array, IComparer<T>? comparer) =>
        Sorting.Sort(Require.Elements(array, nameof(array)), comparer);

    public static void Sort<T>(T[] array, Comparison<T> comparison) =>
        Sorting.Sort(Require.Elements(array, nameof(array)), comparison);

    public static void Sort<T>(T[] array, int index, int length) => Sort(array, index, length, (IComparer<T>)null);

    public static void Sort<T>(T[] array, int index, int length, IComparer<T>? comparer) =>
        Sorting.Sort(Require.Segment(array, index, length, nameof(array)), comparer);

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[]? items) => Sort(keys, items, null);

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[]? items, IComparer<TKey>? comparer)
    {
        Require.NotNull(keys, nameof(keys));
        Sort(keys, items, 0, keys.Length, comparer);
    }

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[]? items, int index, int length) =>
        Sort(keys, items, index, length, null);

    public static void Sort<TKey, TValue>(
        TKey[] keys, TValue[]? items, int index, int length, IComparer<TKey>? comparer)
    {
        if (items == null)
            Sort(keys, index, length, comparer);
        else
            Sorting.Sort(
                Require.Segment(keys, index, length, nameof(keys)),
                Require.Segment(items, index, length, nameof(items)),
                comparer);
    }

    private static ReadOnlySpan<T> All<T>(T[] array) => Require.Elements(array, nameof(array));

    private static Span<T> Part<T>(T[] array, int startIndex, int count)
    {
        Span<T> all = Require.Elements(array, nameof(array));
        Require.Range(startIndex, count, all.Length);
        return all.Slice(startIndex, count);
    }

    private static class EmptyArray<T>
    {
        public static readonly T[] Value = new T[0];
    }
}
