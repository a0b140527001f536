using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

// Results that may need only the start of the source.
public static partial class AsyncEnumerable
{
    public static ValueTask<bool> AnyAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate,
        CancellationToken cancellationToken = default) => source.Where(predicate).AnyAsync(cancellationToken);

    public static ValueTask<bool> AnyAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate,
        CancellationToken cancellationToken = default) => source.Where(predicate).AnyAsync(cancellationToken);

    public static async ValueTask<bool> AnyAsync<TSource>(
        this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        (await source.Take(1).ToListAsync(cancellationToken).ConfigureAwait(false)).Any();

    public static ValueTask<int> CountAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate,
        CancellationToken cancellationToken = default) => source.Where(predicate).CountAsync(cancellationToken);

    public static ValueTask<int> CountAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate,
        CancellationToken cancellationToken = default) => source.Where(predicate).CountAsync(cancellationToken);

    public static async ValueTask<TSource> ElementAtAsync<TSource>(
        this IAsyncEnumerable<TSource> source, int index, CancellationToken cancellationToken = default) =>
        (await source.Skip(index).Take(index < 0 ? 0 : 1).ToListAsync(cancellationToken).ConfigureAwait(false))
            .ElementAt(0);

    public static async ValueTask<TSource?> ElementAtOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, int index, CancellationToken cancellationToken = default) =>
        (await source.Skip(index).Take(index < 0 ? 0 : 1).ToListAsync(cancellationToken).ConfigureAwait(false))
            .ElementAtOrDefault(0);

    public static ValueTask<TSource> FirstAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate,
        CancellationToken cancellationToken = default) => source.Where(predicate).FirstAsync(cancellationToken);

    public static ValueTask<TSource> FirstAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate,
        CancellationToken cancellationToken = default) => source.Where(predicate).FirstAsync(cancellationToken);

    public static async ValueTask<TSource> FirstAsync<TSource>(
        this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        (await source.Take(1).ToListAsync(cancellationToken).ConfigureAwait(false)).First();

    public static async ValueTask<TSource> FirstOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, TSource defaultValue, CancellationToken cancellationToken = default) =>
        (await source.Take(1).ToListAsync(cancellationToken).ConfigureAwait(false)).FirstOrDefault(defaultValue);

    public static ValueTask<TSource> FirstOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue,
        CancellationToken cancellationToken = default) =>
        source.Where(predicate).FirstOrDefaultAsync(defaultValue, cancellationToken);

    public static ValueTask<TSource?> FirstOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate,
        CancellationToken cancellationToken = default) =>
        source.Where(predicate).FirstOrDefaultAsync(cancellationToken);

    public static ValueTask<TSource> FirstOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate,
        TSource defaultValue, CancellationToken cancellationToken = default) =>
        source.Where(predicate).FirstOrDefaultAsync(defaultValue, cancellationToken);

    public static ValueTask<TSource?> FirstOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate,
        CancellationToken cancellationToken = default) =>
        source.Where(predicate).FirstOrDefaultAsync(cancellationToken);

    public static async ValueTask<TSource?> FirstOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        (await source.Take(1).ToListAsync(cancellationToken).ConfigureAwait(false)).FirstOrDefault();

    public static ValueTask<TSource> LastAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate,
        CancellationToken cancellationToken = default) => source.Where(predicate).LastAsync(cancellationToken);

    public static ValueTask<TSource> LastAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate,
        CancellationToken cancellationToken = default) => source.Where(predicate).LastAsync(cancellationToken);

    public static ValueTask<TSource> LastOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue,
        CancellationToken cancellationToken = default) =>
        source.Where(predicate).LastOrDefaultAsync(defaultValue, cancellationToken);

    public static ValueTask<TSource?> LastOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate,
        CancellationToken cancellationToken = default) => source.Where(predicate).LastOrDefaultAsync(cancellationToken);

    public static ValueTask<TSource> LastOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate,
        TSource defaultValue, CancellationToken cancellationToken = default) =>
        source.Where(predicate).LastOrDefaultAsync(defaultValue, cancellationToken);

    public static ValueTask<TSource?> LastOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate,
        CancellationToken cancellationToken = default) => source.Where(predicate).LastOrDefaultAsync(cancellationToken);

    public static ValueTask<long> LongCountAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate,
        CancellationToken cancellationToken = default) => source.Where(predicate).LongCountAsync(cancellationToken);

    public static ValueTask<long> LongCountAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate,
        CancellationToken cancellationToken = default) => source.Where(predicate).LongCountAsync(cancellationToken);

    public static ValueTask<TSource> SingleAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate,
        CancellationToken cancellationToken = default) => source.Where(predicate).SingleAsync(cancellationToken);

    public static ValueTask<TSource> SingleAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate,
        CancellationToken cancellationToken = default) => source.Where(predicate).SingleAsync(cancellationToken);

    public static async ValueTask<TSource> SingleAsync<TSource>(
        this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        (await source.Take(2).ToListAsync(cancellationToken).ConfigureAwait(false)).Single();

    public static async ValueTask<TSource> SingleOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, TSource defaultValue, CancellationToken cancellationToken = default) =>
        (await source.Take(2).ToListAsync(cancellationToken).ConfigureAwait(false)).SingleOrDefault(defaultValue);

    public static ValueTask<TSource> SingleOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue,
        CancellationToken cancellationToken = default) =>
        source.Where(predicate).SingleOrDefaultAsync(defaultValue, cancellationToken);

    public static ValueTask<TSource?> SingleOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate,
        CancellationToken cancellationToken = default) =>
        source.Where(predicate).SingleOrDefaultAsync(cancellationToken);

    public static ValueTask<TSource> SingleOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate,
        TSource defaultValue, CancellationToken cancellationToken = default) =>
        source.Where(predicate).SingleOrDefaultAsync(defaultValue, cancellationToken);

    public static ValueTask<TSource?> SingleOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate,
        CancellationToken cancellationToken = default) =>
        source.Where(predicate).SingleOrDefaultAsync(cancellationToken);

    public static async ValueTask<TSource?> SingleOrDefaultAsync<TSource>(
        this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        (await source.Take(2).ToListAsync(cancellationToken).ConfigureAwait(false)).SingleOrDefault();

    public static async ValueTask<List<TSource>> ToListAsync<TSource>(
        this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default)
    {
        var items = new List<TSource>();
        await foreach (TSource item in source.WithCancellation(cancellationToken).ConfigureAwait(false))
            items.Add(item);

        return items;
    }

    public static async ValueTask<int> CountAsync<TSource>(
        this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        checked((int)await source.LongCountAsync(cancellationToken).ConfigureAwait(false));

    public static async ValueTask<long> LongCountAsync<TSource>(
        this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default)
    {
        long count = 0;
        await foreach (TSource _ in source.WithCancellation(cancellationToken).ConfigureAwait(false))
            count++;

        return count;
    }

    public static ValueTask<bool> AllAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate,
        CancellationToken cancellationToken = default) =>
        source.Select(predicate).FirstOrDefaultAsync(holds => !holds, true, cancellationToken);

    public static ValueTask<bool> AllAsync<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate,
        CancellationToken cancellationToken = default) =>
        source.Select(predicate).AllAsync(holds => holds, cancellationToken);

    public static ValueTask<bool> ContainsAsync<TSource>(
        this IAsyncEnumerable<TSource> source, TSource value, IEqualityComparer<TSource>? comparer = null,
        CancellationToken cancellationToken = default) =>
        source.AnyAsync(item => DefaultComparison.AreEqualBy(comparer, item, value), cancellationToken);

    public static ValueTask<bool> SequenceEqualAsync<TSource>(
        this IAsyncEnumerable<TSource> first, IAsyncEnumerable<TSource> second,
        IEqualityComparer<TSource>? comparer = null, CancellationToken cancellationToken = default) =>
        Whole(second)
            .AllAsync(
                async (others, cancellation) =>
                    (await first.Take(others.Count() + 1).ToListAsync(cancellation).ConfigureAwait(false))
                        .SequenceEqual(others, comparer), cancellationToken);
}
