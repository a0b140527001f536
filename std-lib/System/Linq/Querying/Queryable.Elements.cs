using System.Linq.Expressions;

namespace System.Linq;

// Operators that find or test elements.
public static partial class Queryable
{
    public static TSource First<TSource>(this IQueryable<TSource> source) => Run(First, source);

    public static TSource First<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, bool>> predicate) =>
        Run(First, source, predicate);

    public static TSource? FirstOrDefault<TSource>(this IQueryable<TSource> source) => Run(FirstOrDefault, source);

    public static TSource FirstOrDefault<TSource>(this IQueryable<TSource> source, TSource defaultValue) =>
        Run(FirstOrDefault, source, defaultValue);

    public static TSource? FirstOrDefault<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, bool>> predicate) =>
        Run(FirstOrDefault, source, predicate);

    public static TSource FirstOrDefault<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, bool>> predicate, TSource defaultValue) =>
        Run(FirstOrDefault, source, predicate, defaultValue);

    public static TSource Last<TSource>(this IQueryable<TSource> source) => Run(Last, source);

    public static TSource Last<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, bool>> predicate) =>
        Run(Last, source, predicate);

    public static TSource? LastOrDefault<TSource>(this IQueryable<TSource> source) => Run(LastOrDefault, source);

    public static TSource LastOrDefault<TSource>(this IQueryable<TSource> source, TSource defaultValue) =>
        Run(LastOrDefault, source, defaultValue);

    public static TSource? LastOrDefault<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, bool>> predicate) =>
        Run(LastOrDefault, source, predicate);

    public static TSource LastOrDefault<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, bool>> predicate, TSource defaultValue) =>
        Run(LastOrDefault, source, predicate, defaultValue);

    public static TSource Single<TSource>(this IQueryable<TSource> source) => Run(Single, source);

    public static TSource Single<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, bool>> predicate) =>
        Run(Single, source, predicate);

    public static TSource? SingleOrDefault<TSource>(this IQueryable<TSource> source) => Run(SingleOrDefault, source);

    public static TSource SingleOrDefault<TSource>(this IQueryable<TSource> source, TSource defaultValue) =>
        Run(SingleOrDefault, source, defaultValue);

    public static TSource? SingleOrDefault<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, bool>> predicate) =>
        Run(SingleOrDefault, source, predicate);

    public static TSource SingleOrDefault<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, bool>> predicate, TSource defaultValue) =>
        Run(SingleOrDefault, source, predicate, defaultValue);

    public static TSource ElementAt<TSource>(this IQueryable<TSource> source, int index) =>
        Run(ElementAt, source, index);

    public static TSource ElementAt<TSource>(this IQueryable<TSource> source, Index index) =>
        Run(ElementAt, source, index);

    public static TSource? ElementAtOrDefault<TSource>(this IQueryable<TSource> source, int index) =>
        Run(ElementAtOrDefault, source, index);

    public static TSource? ElementAtOrDefault<TSource>(this IQueryable<TSource> source, Index index) =>
        Run(ElementAtOrDefault, source, index);

    public static bool Contains<TSource>(this IQueryable<TSource> source, TSource item) => Run(Contains, source, item);

    public static bool Contains<TSource>(
        this IQueryable<TSource> source, TSource item, IEqualityComparer<TSource>? comparer) =>
        Run(Contains, source, item, comparer);

    public static bool SequenceEqual<TSource>(this IQueryable<TSource> source1, IEnumerable<TSource> source2) =>
        Run(SequenceEqual, source1, source2);

    public static bool SequenceEqual<TSource>(
        this IQueryable<TSource> source1, IEnumerable<TSource> source2, IEqualityComparer<TSource>? comparer) =>
        Run(SequenceEqual, source1, source2, comparer);

    public static bool Any<TSource>(this IQueryable<TSource> source) => Run(Any, source);

    public static bool Any<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, bool>> predicate) =>
        Run(Any, source, predicate);

    public static bool All<TSource>(this IQueryable<TSource> source, Expression<Func<TSource, bool>> predicate) =>
        Run(All, source, predicate);
}
