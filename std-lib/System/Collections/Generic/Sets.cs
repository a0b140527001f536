namespace System.Collections.Generic;

/// <summary>The set operations that do not depend on how a set is stored.</summary>
internal static class Sets
{
    public static bool ContainsAll<T>(ISet<T> set, IEnumerable<T> other)
    {
        Require.NotNull(other, nameof(other));
        foreach (T item in other)
        {
            if (!set.Contains(item))
                return false;
        }

        return true;
    }

    public static bool ContainsAny<T>(ISet<T> set, IEnumerable<T> other)
    {
        Require.NotNull(other, nameof(other));
        foreach (T item in other)
        {
            if (set.Contains(item))
                return true;
        }

        return false;
    }

    public static void Toggle<T>(ISet<T> set, ISet<T> other)
    {
        foreach (T item in other)
        {
            if (!set.Remove(item))
                set.Add(item);
        }
    }

    public static int RemoveWhere<T>(ISet<T> set, Predicate<T> match)
    {
        int removed = 0;
        foreach (T item in new List<T>(set))
            removed += match(item) && set.Remove(item) ? 1 : 0;

        return removed;
    }

    /// <summary>Compares sets by their members.</summary>
    public static IEqualityComparer<TSet> Comparer<TSet, T>(IEqualityComparer<T> members) where TSet : class, ISet<T> =>
        EqualityComparer<TSet>.Create(
            (x, y) => x == y || (x != null && y != null && new HashSet<T>(x, members).SetEquals(y)),
            set =>
                Linq.Enumerable.Aggregate(
                    set, 0, (hash, item) => hash ^ (members?.GetHashCode(item) ?? DefaultComparison.HashOf(item))));
}
