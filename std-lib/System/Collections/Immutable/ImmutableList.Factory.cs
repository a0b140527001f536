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

    public static ImmutableList<T> ToImmutableList<T>(this IEnumerable<T> source) => CreateRange(source);
}
