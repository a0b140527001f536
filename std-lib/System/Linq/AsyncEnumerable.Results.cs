using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

// Results that depend on the whole source.
public static partial class AsyncEnumerable
{
    public static async ValueTask<TSource> AggregateAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TSource, TSource> func,
        CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Aggregate(func);

    public static async ValueTask<TAccumulate> AggregateAsync<TSource, TAccumulate>(
        this IAsyncEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func,
        CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Aggregate(seed, func);

    public static async ValueTask<TResult> AggregateAsync<TSource, TAccumulate, TResult>(
        this IAsyncEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func,
        Func<TAccumulate, TResult> resultSelector, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Aggregate(seed, func, resultSelector);

    public static async ValueTask<TSource> ElementAtAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Index index, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).ElementAt(index);

    public static async ValueTask<TSource?> ElementAtOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Index index, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).ElementAtOrDefault(index);

    public static async ValueTask<TSource> LastAsync<TSource>(
        this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Last();

    public static async ValueTask<TSource> LastOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, TSource defaultValue, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).LastOrDefault(defaultValue);

    public static async ValueTask<TSource?> LastOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).LastOrDefault();

    public static async ValueTask<TSource?> MaxAsync<TSource>(
        this IAsyncEnumerable<TSource> source, IComparer<TSource>? comparer = null,
        CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Max(comparer);

    public static async ValueTask<TSource?> MaxByAsync<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey>? comparer = null,
        CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).MaxBy(keySelector, comparer);

    public static async ValueTask<TSource?> MinAsync<TSource>(
        this IAsyncEnumerable<TSource> source, IComparer<TSource>? comparer = null,
        CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Min(comparer);

    public static async ValueTask<TSource?> MinByAsync<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey>? comparer = null,
        CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).MinBy(keySelector, comparer);

    public static async ValueTask<TSource[]> ToArrayAsync<TSource>(
        this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).ToArray();

    public static async ValueTask<Dictionary<TKey, TSource>> ToDictionaryAsync<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey>? comparer = null,
        CancellationToken cancellationToken = default) where TKey : notnull =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).ToDictionary(keySelector, comparer);

    public static async ValueTask<Dictionary<TKey, TValue>> ToDictionaryAsync<TKey, TValue>(
        this IAsyncEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey>? comparer = null,
        CancellationToken cancellationToken = default) where TKey : notnull =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).ToDictionary(comparer);

    public static async ValueTask<Dictionary<TKey, TValue>> ToDictionaryAsync<TKey, TValue>(
        this IAsyncEnumerable<(TKey Key, TValue Value)> source, IEqualityComparer<TKey>? comparer = null,
        CancellationToken cancellationToken = default) where TKey : notnull =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).ToDictionary(comparer);

    public static async ValueTask<Dictionary<TKey, TElement>> ToDictionaryAsync<TSource, TKey, TElement>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey>? comparer = null, CancellationToken cancellationToken = default) where TKey : notnull =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false))
            .ToDictionary(keySelector, elementSelector, comparer);

    public static async ValueTask<HashSet<TSource>> ToHashSetAsync<TSource>(
        this IAsyncEnumerable<TSource> source, IEqualityComparer<TSource>? comparer = null,
        CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).ToHashSet(comparer);

    public static async ValueTask<ILookup<TKey, TSource>> ToLookupAsync<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey>? comparer = null,
        CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).ToLookup(keySelector, comparer);

    public static async ValueTask<ILookup<TKey, TElement>> ToLookupAsync<TSource, TKey, TElement>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey>? comparer = null, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false))
            .ToLookup(keySelector, elementSelector, comparer);
}
