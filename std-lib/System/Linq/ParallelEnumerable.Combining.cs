namespace System.Linq;

// The operators that sort, group, join or cut, which work on one thread.
public static partial class ParallelEnumerable
{
    public static ParallelQuery<TSource> Concat<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        first.With(first.Items.Concat(second.Items));

    public static ParallelQuery<TSource> DefaultIfEmpty<TSource>(this ParallelQuery<TSource> source) =>
        source.With(source.Items.DefaultIfEmpty());

    public static ParallelQuery<TSource> DefaultIfEmpty<TSource>(
        this ParallelQuery<TSource> source, TSource defaultValue) =>
        source.With(source.Items.DefaultIfEmpty(defaultValue));

    public static ParallelQuery<TSource> Distinct<TSource>(
        this ParallelQuery<TSource> source, IEqualityComparer<TSource>? comparer) =>
        source.With(source.Items.Distinct(comparer));

    public static ParallelQuery<TSource> Except<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        first.With(first.Items.Except(second.Items));

    public static ParallelQuery<TSource> Except<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource>? comparer) =>
        first.With(first.Items.Except(second.Items, comparer));

    public static ParallelQuery<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey>? comparer) =>
        source.With(source.Items.GroupBy(keySelector, comparer));

    public static ParallelQuery<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        source.With(source.Items.GroupBy(keySelector, elementSelector));

    public static ParallelQuery<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey>? comparer) => source.With(source.Items.GroupBy(keySelector, elementSelector, comparer));

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector) =>
        source.With(source.Items.GroupBy(keySelector, resultSelector));

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector, IEqualityComparer<TKey>? comparer) =>
        source.With(source.Items.GroupBy(keySelector, resultSelector, comparer));

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector) =>
        source.With(source.Items.GroupBy(keySelector, elementSelector, resultSelector));

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector, IEqualityComparer<TKey>? comparer) =>
        source.With(source.Items.GroupBy(keySelector, elementSelector, resultSelector, comparer));

    public static ParallelQuery<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer, ParallelQuery<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, IEnumerable<TInner>, TResult> resultSelector) =>
        outer.With(outer.Items.GroupJoin(inner.Items, outerKeySelector, innerKeySelector, resultSelector));

    public static ParallelQuery<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer, ParallelQuery<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, IEnumerable<TInner>, TResult> resultSelector,
        IEqualityComparer<TKey>? comparer) =>
        outer.With(outer.Items.GroupJoin(inner.Items, outerKeySelector, innerKeySelector, resultSelector, comparer));

    public static ParallelQuery<TSource> Intersect<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        first.With(first.Items.Intersect(second.Items));

    public static ParallelQuery<TSource> Intersect<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource>? comparer) =>
        first.With(first.Items.Intersect(second.Items, comparer));

    public static ParallelQuery<TResult> Join<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer, ParallelQuery<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector) =>
        outer.With(outer.Items.Join(inner.Items, outerKeySelector, innerKeySelector, resultSelector));

    public static ParallelQuery<TResult> Join<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer, ParallelQuery<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector,
        IEqualityComparer<TKey>? comparer) =>
        outer.With(outer.Items.Join(inner.Items, outerKeySelector, innerKeySelector, resultSelector, comparer));

    public static OrderedParallelQuery<TSource> OrderByDescending<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey>? comparer) =>
        new(source.Items.OrderByDescending(keySelector, comparer), source.Options);

    public static OrderedParallelQuery<TSource> OrderBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey>? comparer) =>
        new(source.Items.OrderBy(keySelector, comparer), source.Options);

    public static ParallelQuery<TResult> SelectMany<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, int, IEnumerable<TResult>> selector) =>
        source.With(source.Items.SelectMany(selector));

    public static ParallelQuery<TResult> SelectMany<TSource, TCollection, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector) =>
        source.SelectMany(item => collectionSelector(item).Select(inner => resultSelector(item, inner)));

    public static ParallelQuery<TResult> SelectMany<TSource, TCollection, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, int, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector) =>
        source.With(source.Items.SelectMany(collectionSelector, resultSelector));

    public static ParallelQuery<TSource> SkipWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.With(source.Items.SkipWhile(predicate));

    public static ParallelQuery<TSource> SkipWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, int, bool> predicate) =>
        source.With(source.Items.SkipWhile(predicate));

    public static ParallelQuery<TSource> TakeWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.With(source.Items.TakeWhile(predicate));

    public static ParallelQuery<TSource> TakeWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, int, bool> predicate) =>
        source.With(source.Items.TakeWhile(predicate));

    public static OrderedParallelQuery<TSource> ThenByDescending<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey>? comparer) =>
        new(((IOrderedEnumerable<TSource>)source.Items).ThenByDescending(keySelector, comparer), source.Options);

    public static OrderedParallelQuery<TSource> ThenBy<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey>? comparer) =>
        new(((IOrderedEnumerable<TSource>)source.Items).ThenBy(keySelector, comparer), source.Options);

    public static ParallelQuery<TSource> Union<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        first.With(first.Items.Union(second.Items));

    public static ParallelQuery<TSource> Union<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource>? comparer) =>
        first.With(first.Items.Union(second.Items, comparer));

    public static ParallelQuery<TSource> Where<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, int, bool> predicate) =>
        source.With(source.Items.Index()).Where(pair => predicate(pair.Item, pair.Index)).Select(pair => pair.Item);

    public static ParallelQuery<TResult> Zip<TFirst, TSecond, TResult>(
        this ParallelQuery<TFirst> first, ParallelQuery<TSecond> second,
        Func<TFirst, TSecond, TResult> resultSelector) => first.With(first.Items.Zip(second.Items, resultSelector));
}
