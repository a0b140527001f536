using System.Linq.Expressions;

namespace System.Linq;

// Operators that count and add up.
public static partial class Queryable
{
    public static int Count<TSource>(this IQueryable<TSource> source) => Run(Count, source);

    public static int Count<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, bool>> predicate) =>
        Run(Count, source, predicate);

    public static long LongCount<TSource>(this IQueryable<TSource> source) => Run(LongCount, source);

    public static long LongCount<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, bool>> predicate) =>
        Run(LongCount, source, predicate);

    public static TSource? Min<TSource>(this IQueryable<TSource> source) => Run(Min, source);

    public static TSource? Min<TSource>(this IQueryable<TSource> source, IComparer<TSource>? comparer) =>
        Run(Min, source, comparer);

    public static TResult? Min<TSource, TResult>(
        this IQueryable<TSource> source, Expression<Func<TSource, TResult>> selector) =>
        Run(Min, source, selector);

    public static TSource? MinBy<TSource, TKey>(
        this IQueryable<TSource> source, Expression<Func<TSource, TKey>> keySelector) =>
        Run(MinBy, source, keySelector);

    public static TSource? MinBy<TSource, TKey>(
        this IQueryable<TSource> source, Expression<Func<TSource, TKey>> keySelector, IComparer<TKey>? comparer) =>
        Run(MinBy, source, keySelector, comparer);

    public static TSource? Max<TSource>(this IQueryable<TSource> source) => Run(Max, source);

    public static TSource? Max<TSource>(this IQueryable<TSource> source, IComparer<TSource>? comparer) =>
        Run(Max, source, comparer);

    public static TResult? Max<TSource, TResult>(
        this IQueryable<TSource> source, Expression<Func<TSource, TResult>> selector) =>
        Run(Max, source, selector);

    public static TSource? MaxBy<TSource, TKey>(
        this IQueryable<TSource> source, Expression<Func<TSource, TKey>> keySelector) =>
        Run(MaxBy, source, keySelector);

    public static TSource? MaxBy<TSource, TKey>(
        this IQueryable<TSource> source, Expression<Func<TSource, TKey>> keySelector, IComparer<TKey>? comparer) =>
        Run(MaxBy, source, keySelector, comparer);

    public static int Sum(this IQueryable<int> source) => Run(Sum, source);

    public static int? Sum(this IQueryable<int?> source) => Run(Sum, source);

    public static long Sum(this IQueryable<long> source) => Run(Sum, source);

    public static long? Sum(this IQueryable<long?> source) => Run(Sum, source);

    public static float Sum(this IQueryable<float> source) => Run(Sum, source);

    public static float? Sum(this IQueryable<float?> source) => Run(Sum, source);

    public static double Sum(this IQueryable<double> source) => Run(Sum, source);

    public static double? Sum(this IQueryable<double?> source) => Run(Sum, source);

    public static decimal Sum(this IQueryable<decimal> source) => Run(Sum, source);

    public static decimal? Sum(this IQueryable<decimal?> source) => Run(Sum, source);

    public static int Sum<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, int>> selector) =>
        Run(Sum, source, selector);

    public static int? Sum<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, int?>> selector) =>
        Run(Sum, source, selector);

    public static long Sum<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, long>> selector) =>
        Run(Sum, source, selector);

    public static long? Sum<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, long?>> selector) =>
        Run(Sum, source, selector);

    public static float Sum<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, float>> selector) =>
        Run(Sum, source, selector);

    public static float? Sum<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, float?>> selector) =>
        Run(Sum, source, selector);

    public static double Sum<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, double>> selector) =>
        Run(Sum, source, selector);

    public static double? Sum<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, double?>> selector) =>
        Run(Sum, source, selector);

    public static decimal Sum<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, decimal>> selector) =>
        Run(Sum, source, selector);

    public static decimal? Sum<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, decimal?>> selector) =>
        Run(Sum, source, selector);

    public static double Average(this IQueryable<int> source) => Run(Average, source);

    public static double? Average(this IQueryable<int?> source) => Run(Average, source);

    public static double Average(this IQueryable<long> source) => Run(Average, source);

    public static double? Average(this IQueryable<long?> source) => Run(Average, source);

    public static float Average(this IQueryable<float> source) => Run(Average, source);

    public static float? Average(this IQueryable<float?> source) => Run(Average, source);

    public static double Average(this IQueryable<double> source) => Run(Average, source);

    public static double? Average(this IQueryable<double?> source) => Run(Average, source);

    public static decimal Average(this IQueryable<decimal> source) => Run(Average, source);

    public static decimal? Average(this IQueryable<decimal?> source) => Run(Average, source);

    public static double Average<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, int>> selector) =>
        Run(Average, source, selector);

    public static double? Average<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, int?>> selector) =>
        Run(Average, source, selector);

    public static float Average<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, float>> selector) =>
        Run(Average, source, selector);

    public static float? Average<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, float?>> selector) =>
        Run(Average, source, selector);

    public static double Average<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, long>> selector) =>
        Run(Average, source, selector);

    public static double? Average<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, long?>> selector) =>
        Run(Average, source, selector);

    public static double Average<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, double>> selector) =>
        Run(Average, source, selector);

    public static double? Average<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, double?>> selector) =>
        Run(Average, source, selector);

    public static decimal Average<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, decimal>> selector) =>
        Run(Average, source, selector);

    public static decimal? Average<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, decimal?>> selector) =>
        Run(Average, source, selector);

    public static TSource Aggregate<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, TSource, TSource>> func) =>
        Run(Aggregate, source, func);

    public static TAccumulate Aggregate<TSource, TAccumulate>(
        this IQueryable<TSource> source, TAccumulate seed, Expression<Func<TAccumulate, TSource, TAccumulate>> func) =>
        Run(Aggregate, source, seed, func);

    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this IQueryable<TSource> source,
        TAccumulate seed,
        Expression<Func<TAccumulate, TSource, TAccumulate>> func,
        Expression<Func<TAccumulate, TResult>> selector) =>
        Run(Aggregate, source, seed, func, selector);
}
