namespace System.Collections.Generic;

/// <summary>What collections of every shape do by enumerating themselves.</summary>
internal static class Sequences
{
    public static void CopyTo<T>(IEnumerable<T> items, int count, T[] array, int index)
    {
        using IEnumerator<T> enumerator = items.GetEnumerator();
        Drain(enumerator, count, array, index);
    }

    /// <summary>An enumerator that is a struct gets a loop of its own, with no calls.</summary>
    public static void Drain<TEnumerator, T>(TEnumerator items, int count, T[] array, int index)
        where TEnumerator : IEnumerator<T>
    {
        Require.NotNull(array, nameof(array));
        Require.Segment(index, count, array.Length);
        while (items.MoveNext())
            array[index++] = items.Current;
    }

    public static void CopyTo<T>(IEnumerable<T> items, Array array, int index)
    {
        var copy = new List<T>();
        foreach (T item in items)
            copy.Add(item);

        copy.ToArray().CopyTo(array, index);
    }

    public static bool ContainsValue<TKey, TValue>(IEnumerable<KeyValuePair<TKey, TValue>> pairs, TValue value)
    {
        foreach (KeyValuePair<TKey, TValue> pair in pairs)
        {
            if (DefaultComparison.AreEqual(pair.Value, value))
                return true;
        }

        return false;
    }

    /// <summary>The elements of an array that a collection made itself, whose type therefore needs no check.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Span<T> Elements<T>(T[] array) => new(ref MemoryMarshal.GetArrayDataReference(array), array.Length);

    /// <summary>Forgets an element, so that the collector can free what it refers to.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Release<T>(ref T slot)
    {
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>())
            slot = default;
    }
}
