using System.Collections.Immutable;

namespace System.Linq;

/// <summary>The query operators that take an immutable array without boxing it.</summary>
public static class ImmutableArrayExtensions
{
    public static IEnumerable<TResult> Select<T, TResult>(
        this ImmutableArray<T> immutableArray, Func<T, TResult> selector) =>
        immutableArray.Items.Select(selector);

    public static IEnumerable<T> Where<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        immutableArray.Items.Where(predicate);

    public static bool Any<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items.Any();

    public static bool Any<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        immutableArray.Items.Any(predicate);

    public static bool Any<T>(this ImmutableArray<T>.Builder builder) => builder.Count > 0;

    public static bool All<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        immutableArray.Items.All(predicate);

    public static T[] ToArray<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items.ToArray();

    public static T ElementAt<T>(this ImmutableArray<T> immutableArray, int index) =>
        immutableArray.Items.ElementAt(index);

    public static T? Aggregate<T>(this ImmutableArray<T> immutableArray, Func<T, T, T> func) =>
        immutableArray.IsEmpty ? default : immutableArray.Items.Aggregate(func);

    public static TAccumulate Aggregate<TAccumulate, T>(
        this ImmutableArray<T> immutableArray, TAccumulate seed, Func<TAccumulate, T, TAccumulate> func) =>
        immutableArray.Items.Aggregate(seed, func);

    public static TResult Aggregate<TAccumulate, TResult, T>(
        this ImmutableArray<T> immutableArray, TAccumulate seed, Func<TAccumulate, T, TAccumulate> func,
        Func<TAccumulate, TResult> resultSelector) => immutableArray.Items.Aggregate(seed, func, resultSelector);

    public static T First<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items.First();

    public static T First<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        immutableArray.Items.First(predicate);

    public static T First<T>(this ImmutableArray<T>.Builder builder) => Enumerable.First(builder);

    public static T? FirstOrDefault<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items.FirstOrDefault();

    public static T? FirstOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        immutableArray.Items.FirstOrDefault(predicate);

    public static T? FirstOrDefault<T>(this ImmutableArray<T>.Builder builder) => Enumerable.FirstOrDefault(builder);

    public static T Last<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items.Last();

    public static T Last<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        immutableArray.Items.Last(predicate);

    public static T Last<T>(this ImmutableArray<T>.Builder builder) => Enumerable.Last(builder);

    public static T? LastOrDefault<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items.LastOrDefault();

    public static T? LastOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        immutableArray.Items.LastOrDefault(predicate);

    public static T? LastOrDefault<T>(this ImmutableArray<T>.Builder builder) => Enumerable.LastOrDefault(builder);

    public static T Single<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items.Single();

    public static T Single<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        immutableArray.Items.Single(predicate);

    public static T? SingleOrDefault<T>(this ImmutableArray<T> immutableArray) =>
        immutableArray.Items.SingleOrDefault();

    public static T? SingleOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        immutableArray.Items.SingleOrDefault(predicate);

    public static bool SequenceEqual<TDerived, TBase>(
        this ImmutableArray<TBase> immutableArray,
        ImmutableArray<TDerived> items,
        IEqualityComparer<TBase>? comparer = null)
        where TDerived : TBase =>
        Enumerable.SequenceEqual(immutableArray.Items, items.Items.Cast<TBase>(), comparer);

    public static bool SequenceEqual<TDerived, TBase>(
        this ImmutableArray<TBase> immutableArray, IEnumerable<TDerived> items,
        IEqualityComparer<TBase>? comparer = null) where TDerived : TBase =>
        Enumerable.SequenceEqual(immutableArray.Items, items.Cast<TBase>(), comparer);

    public static bool SequenceEqual<TDerived, TBase>(
        this ImmutableArray<TBase> immutableArray, ImmutableArray<TDerived> items, Func<TBase, TBase, bool> predicate)
        where TDerived : TBase => immutableArray.SequenceEqual(items, EqualityComparer<TBase>.Create(predicate));

    public static T? ElementAtOrDefault<T>(this ImmutableArray<T> immutableArray, int index) =>
        immutableArray.Items.ElementAtOrDefault(index);

    public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this ImmutableArray<TSource> immutableArray, Func<TSource, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector) =>
        immutableArray.Items.SelectMany(collectionSelector, resultSelector);

    public static Dictionary<TKey, T> ToDictionary<TKey, T>(
        this ImmutableArray<T> immutableArray, Func<T, TKey> keySelector) where TKey : notnull =>
        immutableArray.Items.ToDictionary(keySelector);

    public static Dictionary<TKey, T> ToDictionary<TKey, T>(
        this ImmutableArray<T> immutableArray, Func<T, TKey> keySelector, IEqualityComparer<TKey>? comparer)
        where TKey : notnull =>
        immutableArray.Items.ToDictionary(keySelector, comparer);

    public static Dictionary<TKey, TElement> ToDictionary<TKey, TElement, T>(
        this ImmutableArray<T> immutableArray, Func<T, TKey> keySelector, Func<T, TElement> elementSelector)
        where TKey : notnull =>
        immutableArray.Items.ToDictionary(keySelector, elementSelector);

    public static Dictionary<TKey, TElement> ToDictionary<TKey, TElement, T>(
        this ImmutableArray<T> immutableArray, Func<T, TKey> keySelector, Func<T, TElement> elementSelector,
        IEqualityComparer<TKey>? comparer) where TKey : notnull =>
        immutableArray.Items.ToDictionary(keySelector, elementSelector, comparer);
}
