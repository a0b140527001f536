namespace System;

/// <summary>Checks arguments.</summary>
[Diagnostics.StackTraceHidden]
internal static class Require
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void NotNull(object value, string name)
    {
        if (value == null)
            Throw.ArgumentNull(name);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ReadOnlySpan<char> Text(string value, string name)
    {
        NotNull(value, name);
        return value.AsSpan();
    }

    /// <summary>
    /// The elements of an array, which may have a more derived element type than <typeparamref name="T"/>.
    /// </summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Span<T> Elements<T>(T[] array, string name)
    {
        NotNull(array, name);
        return new Span<T>(ref MemoryMarshal.GetArrayDataReference(array), array.Length);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static long NotNegative(long value, string name)
    {
        if (value < 0)
            Throw.OutOfRange(name);

        return value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void InRange(int value, int min, int max, string name)
    {
        if (value < min || value > max)
            Throw.OutOfRange(name);
    }

    /// <summary>Requires the index of an element.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Index(int index, int length, string name)
    {
        if ((uint)index >= (uint)length)
            Throw.OutOfRange(name);
    }

    /// <summary>Requires the index of an element, or of the end.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Position(int index, int length, string name)
    {
        if ((uint)index > (uint)length)
            Throw.OutOfRange(name);
    }

    /// <summary>Requires a part of a sequence, and blames either bound as out of range.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Range(
        int start, int count, int length, string startName = "startIndex", string countName = "count")
    {
        Position(start, length, startName);
        Position(count, length - start, countName);
    }

    /// <summary>Requires a part of a sequence, and blames neither bound when the two together reach too far.</summary>
    public static void Segment(int start, int count, int length, string startName = "index", string countName = "count")
    {
        NotNegative(start, startName);
        NotNegative(count, countName);
        if (length - start < count)
            Throw.SegmentTooLong();
    }

    public static Span<T> Segment<T>(T[] array, int start, int count, string name)
    {
        Span<T> all = Elements(array, name);
        Segment(start, count, all.Length);
        return all.Slice(start, count);
    }

    /// <summary>
    /// The first index of the <paramref name="count"/> elements that a backward search from <paramref name="last"/>
    /// covers.
    /// </summary>
    public static int BackwardRange(int last, int count, int length)
    {
        // A search of nothing starts just before it.
        Index(length == 0 ? last + 1 : last, Math.Max(length, 1), "startIndex");
        Position(count, last + 1, "count");
        return last - count + 1;
    }

    public static T Comparand<T>(object value) =>
        value is T typed ? typed : throw Errors.WrongType(value, typeof(T), null);

    /// <summary>Converts an argument of a non-generic collection interface.</summary>
    public static T Item<T>(object value, string name)
    {
        if (IsItem<T>(value))
            return (T)value;

        NotNull(value, name);
        throw Errors.WrongType(value, typeof(T), name);
    }

    public static bool IsItem<T>(object value) => value is T || (value == null && default(T) == null);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static TKey Key<TKey>(TKey key)
    {
        if (key == null)
            Throw.ArgumentNull(nameof(key));

        return key;
    }
}
