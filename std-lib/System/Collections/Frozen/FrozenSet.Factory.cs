using System.Linq;

namespace System.Collections.Frozen;

/// <summary>Creates frozen sets.</summary>
public static class FrozenSet
{
    public static FrozenSet<T> Create<T>(params ReadOnlySpan<T> source) => source.ToArray().ToFrozenSet();

    public static FrozenSet<T> Create<T>(IEqualityComparer<T>? equalityComparer, params ReadOnlySpan<T> source) =>
        source.ToArray().ToFrozenSet(equalityComparer);

    public static FrozenSet<T> ToFrozenSet<T>(this IEnumerable<T> source, IEqualityComparer<T>? comparer = null) =>
        FrozenSet<T>.Over(source.ToHashSet(comparer));
}
