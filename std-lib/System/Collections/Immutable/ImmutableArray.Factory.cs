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

    public static ImmutableArray<T> Create<T>(params T[]? items) => Create(new ReadOnlySpan<T>(items));

    public static ImmutableArray<T> Create<T>(params ReadOnlySpan<T> items) =>
        items.IsEmpty ? ImmutableArray<T>.Empty : new(items.ToArray());

    [OverloadResolutionPriority(-1)]
    public static ImmutableArray<T> Create<T>(Span<T> items) => Create((ReadOnlySpan<T>)items);

    public static ImmutableArray<T> Create<T>(T[] items, int start, int length) =>
        Create(Require.Elements(items, nameof(items)).Slice(start, length));

    public static ImmutableArray<T> Create<T>(ImmutableArray<T> items, int start, int length) =>
        items.Slice(start, length);

    public static ImmutableArray<T> CreateRange<T>(IEnumerable<T> items) =>
        items is ImmutableArray<T> array ? array : new(items.ToArray());

    public static ImmutableArray<TResult> CreateRange<TSource, TResult>(
        ImmutableArray<TSource> items, Func<TSource, TResult> selector) => CreateRange(items.Select(selector));

    public static ImmutableArray<TResult> CreateRange<TSource, TResult>(
        ImmutableArray<TSource> items, int start, int length, Func<TSource, TResult> selector) =>
        CreateRange(items.Slice(start, length), selector);

    public static ImmutableArray<TResult> CreateRange<TSource, TArg, TResult>(
        ImmutableArray<TSource> items, Func<TSource, TArg, TResult> selector, TArg arg) =>
        CreateRange(items, item => selector(item, arg));

    public static ImmutableArray<TResult> CreateRange<TSource, TArg, TResult>(
        ImmutableArray<TSource> items, int start, int length, Func<TSource, TArg, TResult> selector, TArg arg) =>
        CreateRange(items.Slice(start, length), selector, arg);

    public static ImmutableArray<TSource> ToImmutableArray<TSource>(this IEnumerable<TSource> items) =>
        CreateRange(items);

    public static ImmutableArray<TSource> ToImmutableArray<TSource>(this ImmutableArray<TSource>.Builder builder) =>
        builder.ToImmutable();

    public static ImmutableArray<T> ToImmutableArray<T>(this ReadOnlySpan<T> items) => Create(items);

    [OverloadResolutionPriority(-1)]
    public static ImmutableArray<T> ToImmutableArray<T>(this Span<T> items) => Create(items);

    public static ImmutableArray<T>.Builder CreateBuilder<T>() => CreateBuilder<T>(8);

    public static ImmutableArray<T>.Builder CreateBuilder<T>(int initialCapacity) => new(new List<T>(initialCapacity));

    public static int BinarySearch<T>(this ImmutableArray<T> array, T value) => Array.BinarySearch(array.Items, value);

    public static int BinarySearch<T>(this ImmutableArray<T> array, T value, IComparer<T>? comparer) =>
        Array.BinarySearch(array.Items, value, comparer);

    public static int BinarySearch<T>(this ImmutableArray<T> array, int index, int length, T value) =>
        Array.BinarySearch(array.Items, index, length, value);

    public static int BinarySearch<T>(
        this ImmutableArray<T> array, int index, int length, T value, IComparer<T>? comparer) =>
        Array.BinarySearch(array.Items, index, length, value, comparer);
}
