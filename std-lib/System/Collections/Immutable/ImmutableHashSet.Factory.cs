namespace System.Collections.Immutable;

/// <summary>Creates immutable sets.</summary>
public static class ImmutableHashSet
{
    public static ImmutableHashSet<T> Create<T>() => ImmutableHashSet<T>.Empty;

    public static ImmutableHashSet<T> Create<T>(T item) => Create(new[] { item });

    public static ImmutableHashSet<T> Create<T>(params T[] items) => CreateRange(items);

    public static ImmutableHashSet<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());

    public static ImmutableHashSet<T> CreateRange<T>(IEnumerable<T> items) => ImmutableHashSet<T>.Empty.Union(items);

    public static ImmutableHashSet<T>.Builder CreateBuilder<T>() => Create<T>().ToBuilder();

    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T>? equalityComparer) =>
        ImmutableHashSet<T>.Empty.WithComparer(equalityComparer);

    public static ImmutableHashSet<T> CreateRange<T>(IEqualityComparer<T>? equalityComparer, IEnumerable<T> items) =>
        Create<T>(equalityComparer).Union(items);

    public static ImmutableHashSet<TSource> ToImmutableHashSet<TSource>(this IEnumerable<TSource> source) =>
        CreateRange(source);

    public static ImmutableHashSet<TSource> ToImmutableHashSet<TSource>(
        this IEnumerable<TSource> source, IEqualityComparer<TSource>? equalityComparer) =>
        CreateRange(equalityComparer, source);

    public static ImmutableHashSet<TSource> ToImmutableHashSet<TSource>(
        this ImmutableHashSet<TSource>.Builder builder) => builder.ToImmutable();

    public static ImmutableHashSet<T>.Builder CreateBuilder<T>(IEqualityComparer<T>? equalityComparer) =>
        Create<T>(equalityComparer).ToBuilder();

    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T>? equalityComparer, params T[] items) =>
        CreateRange(equalityComparer, items);

    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T>? equalityComparer, params ReadOnlySpan<T> items) =>
        CreateRange(equalityComparer, items.ToArray());

    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T>? equalityComparer, T item) =>
        Create<T>(equalityComparer).Add(item);
}
