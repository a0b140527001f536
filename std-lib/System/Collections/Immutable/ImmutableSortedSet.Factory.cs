namespace System.Collections.Immutable;

/// <summary>Creates immutable sorted sets.</summary>
public static class ImmutableSortedSet
{
    public static ImmutableSortedSet<T> Create<T>() => ImmutableSortedSet<T>.Empty;

    public static ImmutableSortedSet<T> Create<T>(T item) => Create(new[] { item });

    public static ImmutableSortedSet<T> Create<T>(params T[] items) => CreateRange(items);

    public static ImmutableSortedSet<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());

    public static ImmutableSortedSet<T> CreateRange<T>(IEnumerable<T> items) =>
        ImmutableSortedSet<T>.Empty.Union(items);

    public static ImmutableSortedSet<T>.Builder CreateBuilder<T>() => Create<T>().ToBuilder();

    public static ImmutableSortedSet<T> Create<T>(IComparer<T>? comparer) =>
        ImmutableSortedSet<T>.Empty.WithComparer(comparer);

    public static ImmutableSortedSet<T> CreateRange<T>(IComparer<T>? comparer, IEnumerable<T> items) =>
        Create<T>(comparer).Union(items);

    public static ImmutableSortedSet<TSource> ToImmutableSortedSet<TSource>(this IEnumerable<TSource> source) =>
        CreateRange(source);

    public static ImmutableSortedSet<TSource> ToImmutableSortedSet<TSource>(
        this IEnumerable<TSource> source, IComparer<TSource>? comparer) => CreateRange(comparer, source);

    public static ImmutableSortedSet<TSource> ToImmutableSortedSet<TSource>(
        this ImmutableSortedSet<TSource>.Builder builder) => builder.ToImmutable();

    public static ImmutableSortedSet<T>.Builder CreateBuilder<T>(IComparer<T>? comparer) =>
        Create<T>(comparer).ToBuilder();

    public static ImmutableSortedSet<T> Create<T>(IComparer<T>? comparer, params T[] items) =>
        CreateRange(comparer, items);

    public static ImmutableSortedSet<T> Create<T>(IComparer<T>? comparer, params ReadOnlySpan<T> items) =>
        CreateRange(comparer, items.ToArray());

    public static ImmutableSortedSet<T> Create<T>(IComparer<T>? comparer, T item) => Create<T>(comparer).Add(item);
}
