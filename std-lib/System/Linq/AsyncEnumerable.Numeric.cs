using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

// Sums and averages.
public static partial class AsyncEnumerable
{
    public static async ValueTask<double> AverageAsync(
        this IAsyncEnumerable<double> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Average();

    public static async ValueTask<double> AverageAsync(
        this IAsyncEnumerable<int> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Average();

    public static async ValueTask<double> AverageAsync(
        this IAsyncEnumerable<long> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Average();

    public static async ValueTask<float> AverageAsync(
        this IAsyncEnumerable<float> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Average();

    public static async ValueTask<decimal> AverageAsync(
        this IAsyncEnumerable<decimal> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Average();

    public static async ValueTask<double?> AverageAsync(
        this IAsyncEnumerable<double?> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Average();

    public static async ValueTask<double?> AverageAsync(
        this IAsyncEnumerable<int?> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Average();

    public static async ValueTask<double?> AverageAsync(
        this IAsyncEnumerable<long?> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Average();

    public static async ValueTask<float?> AverageAsync(
        this IAsyncEnumerable<float?> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Average();

    public static async ValueTask<decimal?> AverageAsync(
        this IAsyncEnumerable<decimal?> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Average();

    public static async ValueTask<double> SumAsync(
        this IAsyncEnumerable<double> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Sum();

    public static async ValueTask<int> SumAsync(
        this IAsyncEnumerable<int> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Sum();

    public static async ValueTask<long> SumAsync(
        this IAsyncEnumerable<long> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Sum();

    public static async ValueTask<float> SumAsync(
        this IAsyncEnumerable<float> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Sum();

    public static async ValueTask<decimal> SumAsync(
        this IAsyncEnumerable<decimal> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Sum();

    public static async ValueTask<double?> SumAsync(
        this IAsyncEnumerable<double?> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Sum();

    public static async ValueTask<int?> SumAsync(
        this IAsyncEnumerable<int?> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Sum();

    public static async ValueTask<long?> SumAsync(
        this IAsyncEnumerable<long?> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Sum();

    public static async ValueTask<float?> SumAsync(
        this IAsyncEnumerable<float?> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Sum();

    public static async ValueTask<decimal?> SumAsync(
        this IAsyncEnumerable<decimal?> source, CancellationToken cancellationToken = default) =>
        (await source.ToListAsync(cancellationToken).ConfigureAwait(false)).Sum();
}
