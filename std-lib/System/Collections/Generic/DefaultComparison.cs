namespace System.Collections.Generic;

/// <summary>
/// The equality and order that values have of their own. Collections call it directly, so that it inlines.
/// </summary>
internal static class DefaultComparison
{
    // The JIT replaces these two with the constrained forms below, which box nothing, wherever T allows.
    [Intrinsic]
    public static bool AreEqual<T>(T x, T y)
    {
        object left = x;
        object right = y;
        if (left == null || right == null)
            return left == right;
        if (left is string text)
            return string.Equals(text, right as string);

        return left is IEquatable<T> equatable ? equatable.Equals(y) : left.Equals(right);
    }

    [Intrinsic]
    public static int Compare<T>(T x, T y)
    {
        object left = x;
        return y != null && left is IComparable<T> comparable ? comparable.CompareTo(y) : CompareObjects(left, y);
    }

    public static bool AreEqualEquatable<T>(T x, T y) where T : IEquatable<T> => x.Equals(y);

    public static int CompareComparable<T>(T x, T y) where T : IComparable<T> => x.CompareTo(y);

    public static int HashOf<T>(T value) => value == null ? 0 : value.GetHashCode();

    /// <summary>Uses a comparer, for which null means the default.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool AreEqualBy<T>(IEqualityComparer<T> comparer, T x, T y) =>
        comparer == null ? AreEqual(x, y) : comparer.Equals(x, y);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int CompareBy<T>(IComparer<T> comparer, T x, T y) =>
        comparer == null ? Compare(x, y) : comparer.Compare(x, y);

    public static int CompareObjects(object x, object y)
    {
        if (x == y)
            return 0;
        if (x == null || y == null)
            return x == null ? -1 : 1;
        if (x is IComparable left)
            return left.CompareTo(y);

        return y is IComparable right
            ? -right.CompareTo(x)
            : throw new ArgumentException("Neither value implements IComparable.");
    }

    /// <summary>A comparer, unless it is the default one, for which null is faster.</summary>
    public static IComparer<T> Unless<T>(IComparer<T> comparer) => comparer == Comparer<T>.Default ? null : comparer;

    public static IEqualityComparer<T> Unless<T>(IEqualityComparer<T> comparer) =>
        comparer == EqualityComparer<T>.Default ? null : comparer;
}
