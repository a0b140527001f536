using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

/// <summary>The query operators of sequences whose elements are awaited.</summary>
public static partial class AsyncEnumerable
{
    public static IAsyncEnumerable<TResult> Select<TSource, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        source.Select<TSource, TResult>((item, _, _) => new ValueTask<TResult>(selector(item)));

    public static IAsyncEnumerable<TResult> Select<TSource, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, int, TResult> selector) =>
        source.Select<TSource, TResult>((item, index, _) => new ValueTask<TResult>(selector(item, index)));

    public static IAsyncEnumerable<TResult> Select<TSource, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<TResult>> selector) =>
        source.Select<TSource, TResult>((item, _, cancellation) => selector(item, cancellation));

    public static IAsyncEnumerable<TResult> Select<TSource, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, int, CancellationToken, ValueTask<TResult>> selector)
    {
        return Iterate();

        async IAsyncEnumerable<TResult> Iterate([EnumeratorCancellation] CancellationToken cancellation = default)
        {
            int index = 0;
            await foreach (TSource item in source.WithCancellation(cancellation).ConfigureAwait(false))
                yield return await selector(item, index++, cancellation).ConfigureAwait(false);
        }
    }

    public static IAsyncEnumerable<TSource> Where<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        source.Where<TSource>((item, _, _) => new ValueTask<bool>(predicate(item)));

    public static IAsyncEnumerable<TSource> Where<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, int, bool> predicate) =>
        source.Where<TSource>((item, index, _) => new ValueTask<bool>(predicate(item, index)));

    public static IAsyncEnumerable<TSource> Where<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate) =>
        source.Where<TSource>((item, _, cancellation) => predicate(item, cancellation));

    public static IAsyncEnumerable<TSource> Where<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, int, CancellationToken, ValueTask<bool>> predicate)
    {
        return Iterate();

        async IAsyncEnumerable<TSource> Iterate([EnumeratorCancellation] CancellationToken cancellation = default)
        {
            int index = 0;
            await foreach (TSource item in source.WithCancellation(cancellation).ConfigureAwait(false))
            {
                if (await predicate(item, index++, cancellation).ConfigureAwait(false))
                    yield return item;
            }
        }
    }

    public static IAsyncEnumerable<TSource> TakeWhile<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        source.TakeWhile<TSource>((item, _, _) => new ValueTask<bool>(predicate(item)));

    public static IAsyncEnumerable<TSource> TakeWhile<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, int, bool> predicate) =>
        source.TakeWhile<TSource>((item, index, _) => new ValueTask<bool>(predicate(item, index)));

    public static IAsyncEnumerable<TSource> TakeWhile<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate) =>
        source.TakeWhile<TSource>((item, _, cancellation) => predicate(item, cancellation));

    public static IAsyncEnumerable<TSource> TakeWhile<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, int, CancellationToken, ValueTask<bool>> predicate)
    {
        return Iterate();

        async IAsyncEnumerable<TSource> Iterate([EnumeratorCancellation] CancellationToken cancellation = default)
        {
            int index = 0;
            await foreach (TSource item in source.WithCancellation(cancellation).ConfigureAwait(false))
            {
                if (!await predicate(item, index++, cancellation).ConfigureAwait(false))
                    break;

                yield return item;
            }
        }
    }

    public static IAsyncEnumerable<TSource> SkipWhile<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        source.SkipWhile<TSource>((item, _, _) => new ValueTask<bool>(predicate(item)));

    public static IAsyncEnumerable<TSource> SkipWhile<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, int, bool> predicate) =>
        source.SkipWhile<TSource>((item, index, _) => new ValueTask<bool>(predicate(item, index)));

    public static IAsyncEnumerable<TSource> SkipWhile<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate) =>
        source.SkipWhile<TSource>((item, _, cancellation) => predicate(item, cancellation));

    public static IAsyncEnumerable<TSource> SkipWhile<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, int, CancellationToken, ValueTask<bool>> predicate)
    {
        return Iterate();

        async IAsyncEnumerable<TSource> Iterate([EnumeratorCancellation] CancellationToken cancellation = default)
        {
            bool skips = true;
            int index = 0;
            await foreach (TSource item in source.WithCancellation(cancellation).ConfigureAwait(false))
            {
                skips = skips && await predicate(item, index++, cancellation).ConfigureAwait(false);
                if (!skips)
                    yield return item;
            }
        }
    }

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, IEnumerable<TResult>> selector) =>
        source.SelectMany<TSource, TResult>((item, _, _) => new ValueTask<IEnumerable<TResult>>(selector(item)));

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, int, IEnumerable<TResult>> selector) =>
        source.SelectMany<TSource, TResult>(
            (item, index, _) => new ValueTask<IEnumerable<TResult>>(selector(item, index)));

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TResult>(
        this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<IEnumerable<TResult>>> selector) =>
        source.SelectMany<TSource, TResult>((item, _, cancellation) => selector(item, cancellation));

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TResult>(
        this IAsyncEnumerable<TSource> source,
        Func<TSource, int, CancellationToken, ValueTask<IEnumerable<TResult>>> selector) =>
        source.Select<TSource, IEnumerable<TResult>>(selector).SelectMany(ToAsyncEnumerable);

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, IAsyncEnumerable<TResult>> selector) =>
        source.SelectMany((item, _) => selector(item));

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, int, IAsyncEnumerable<TResult>> selector)
    {
        return Iterate();

        async IAsyncEnumerable<TResult> Iterate([EnumeratorCancellation] CancellationToken cancellation = default)
        {
            int index = 0;
            await foreach (TSource item in source.WithCancellation(cancellation).ConfigureAwait(false))
            {
                await foreach (TResult inner in selector(item, index++).WithCancellation(cancellation)
                    .ConfigureAwait(false))
                    yield return inner;
            }
        }
    }

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, IAsyncEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector) =>
        source.SelectMany(item => collectionSelector(item).Select(inner => resultSelector(item, inner)));

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector) =>
        source.SelectMany(item => collectionSelector(item).Select(inner => resultSelector(item, inner)));

    public static IAsyncEnumerable<TResult> Cast<TResult>(this IAsyncEnumerable<object?> source) =>
        source.Select(item => (TResult)item);

    public static IAsyncEnumerable<TResult> OfType<TResult>(this IAsyncEnumerable<object?> source) =>
        source.Where(item => item is TResult).Cast<TResult>();

    public static IAsyncEnumerable<(int Index, TSource Item)> Index<TSource>(this IAsyncEnumerable<TSource> source) =>
        source.Select((item, index) => (index, item));
}
