using System.Linq;

namespace System.Collections.Immutable;

/// <summary>Creates immutable arrays.</summary>
public static class ImmutableArray
{
    public static ImmutableArray<T> Create<T>() => ImmutableArray<T>.Empty;

    public static ImmutableArray<T> Create<T>(T item) => new(new[] { item });

    public static ImmutableArray<T> Create<T>(T item1, T item2) => new(new[] { item1, item2 });

    public static ImmutableArray<T> Create<T>(T item1, T item2, T item3) => new(new[] { item1, item2, item3 });

    public static ImmutableArray<T> Create<T>(T item1, T item2, T item3, T item4) =>
        new(new[] { item1, item2, item3, item4 });

    public static ImmutableArray<T> Create<T>(params T[] items) => Create(new ReadOnlySpan<T>(items));

    public static ImmutableArray<T> Create<T>(params ReadOnlySpan<T> items) => new(items.ToArray());

    public static ImmutableArray<T> CreateRange<T>(IEnumerable<T> items) => new(items.ToArray());

    public static ImmutableArray<TSource> ToImmutableArray<TSource>(this IEnumerable<TSource> items) =>
        CreateRange(items);

    public static ImmutableArray<TSource> ToImmutableArray<TSource>(this ImmutableArray<TSource>.Builder builder) =>
        builder.ToImmutable();

    public static ImmutableArray<T> ToImmutableArray<T>(this ReadOnlySpan<T> items) => Create(items);

    public static ImmutableArray<T>.Builder CreateBuilder<T>() => CreateBuilder<T>(8);

    public static ImmutableArray<T>.Builder CreateBuilder<T>(int initialCapacity) => new(new List<T>(initialCapacity));
}
