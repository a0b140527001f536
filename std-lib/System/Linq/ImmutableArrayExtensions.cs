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

    public static bool All<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        immutableArray.Items.All(predicate);

    public static T[] ToArray<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items.ToArray();

    public static T ElementAt<T>(this ImmutableArray<T> immutableArray, int index) =>
        immutableArray.Items.ElementAt(index);

    public static T Aggregate<T>(this ImmutableArray<T> immutableArray, Func<T, T, T> func) =>
        immutableArray.IsEmpty ? default : immutableArray.Items.Aggregate(func);

    public static TAccumulate Aggregate<TAccumulate, T>(
        this ImmutableArray<T> immutableArray, TAccumulate seed, Func<TAccumulate, T, TAccumulate> func) =>
        immutableArray.Items.Aggregate(seed, func);

    public static T First<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items.First();

    public static T First<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        immutableArray.Items.First(predicate);

    public static T FirstOrDefault<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items.FirstOrDefault();

    public static T FirstOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        immutableArray.Items.FirstOrDefault(predicate);

    public static T Last<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items.Last();

    public static T Last<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        immutableArray.Items.Last(predicate);

    public static T LastOrDefault<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items.LastOrDefault();

    public static T LastOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        immutableArray.Items.LastOrDefault(predicate);

    public static T Single<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items.Single();

    public static T Single<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        immutableArray.Items.Single(predicate);

    public static T SingleOrDefault<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items.SingleOrDefault();

    public static T SingleOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        immutableArray.Items.SingleOrDefault(predicate);

    public static bool SequenceEqual<TDerived, TBase>(
        this ImmutableArray<TBase> immutableArray,
        ImmutableArray<TDerived> items,
        IEqualityComparer<TBase> comparer = null)
        where TDerived : TBase =>
        Enumerable.SequenceEqual(immutableArray.Items, items.Items.Cast<TBase>(), comparer);
}
