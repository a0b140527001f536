namespace System.Collections.Immutable;

/// <summary>Creates immutable lists.</summary>
public static class ImmutableList
{
    public static ImmutableList<T> Create<T>() => ImmutableList<T>.Empty;

    public static ImmutableList<T> Create<T>(T item) => Create(new[] { item });

    public static ImmutableList<T> Create<T>(params T[] items) => CreateRange(items);

    public static ImmutableList<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());

    public static ImmutableList<T> CreateRange<T>(IEnumerable<T> items) => ImmutableList<T>.Empty.AddRange(items);

    public static ImmutableList<T>.Builder CreateBuilder<T>() => Create<T>().ToBuilder();

    public static ImmutableList<TSource> ToImmutableList<TSource>(this IEnumerable<TSource> source) =>
        source as ImmutableList<TSource> ?? CreateRange(source);

    public static ImmutableList<TSource> ToImmutableList<TSource>(this ImmutableList<TSource>.Builder builder) =>
        builder.ToImmutable();

    public static int IndexOf<T>(this IImmutableList<T> list, T item) => list.IndexOf(item, 0);

    public static int IndexOf<T>(this IImmutableList<T> list, T item, IEqualityComparer<T>? equalityComparer) =>
        list.IndexOf(item, 0, list.Count, equalityComparer);

    public static int IndexOf<T>(this IImmutableList<T> list, T item, int startIndex) =>
        list.IndexOf(item, startIndex, list.Count - startIndex);

    public static int IndexOf<T>(this IImmutableList<T> list, T item, int startIndex, int count) =>
        list.IndexOf(item, startIndex, count, EqualityComparer<T>.Default);

    public static int LastIndexOf<T>(this IImmutableList<T> list, T item) =>
        list.LastIndexOf(item, EqualityComparer<T>.Default);

    public static int LastIndexOf<T>(this IImmutableList<T> list, T item, IEqualityComparer<T>? equalityComparer) =>
        list.Count == 0 ? -1 : list.LastIndexOf(item, list.Count - 1, list.Count, equalityComparer);

    public static int LastIndexOf<T>(this IImmutableList<T> list, T item, int startIndex) =>
        list.LastIndexOf(item, startIndex, startIndex + 1);

    public static int LastIndexOf<T>(this IImmutableList<T> list, T item, int startIndex, int count) =>
        list.LastIndexOf(item, startIndex, count, EqualityComparer<T>.Default);

    public static IImmutableList<T> Remove<T>(this IImmutableList<T> list, T value) =>
        list.Remove(value, EqualityComparer<T>.Default);

    public static IImmutableList<T> RemoveRange<T>(this IImmutableList<T> list, IEnumerable<T> items) =>
        list.RemoveRange(items, EqualityComparer<T>.Default);

    public static IImmutableList<T> Replace<T>(this IImmutableList<T> list, T oldValue, T newValue) =>
        list.Replace(oldValue, newValue, EqualityComparer<T>.Default);

    /// <summary>Requires that the value to replace was found.</summary>
    internal static int Replaced(int index) =>
        index >= 0 ? index : throw new ArgumentException("The old value is not there.", "oldValue");
}
