using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

/// <summary>The operators of parallel queries. Results always keep the order of the source.</summary>
public static partial class ParallelEnumerable
{
    public static ParallelQuery<int> Range(int start, int count) => Enumerable.Range(start, count).AsParallel();

    public static ParallelQuery<TSource> AsParallel<TSource>(this IEnumerable<TSource> source)
    {
        Require.NotNull(source, nameof(source));
        return new ParallelQuery<TSource>(source, new ParallelOptions());
    }

    public static ParallelQuery AsParallel(this IEnumerable source) => source.Cast<object>().AsParallel();

    public static ParallelQuery<TSource> AsParallel<TSource>(this Collections.Concurrent.Partitioner<TSource> source) =>
        source.GetDynamicPartitions().AsParallel();

    public static ParallelQuery<TSource> AsOrdered<TSource>(this ParallelQuery<TSource> source) => source;

    public static ParallelQuery AsOrdered(this ParallelQuery source) => source;

    public static ParallelQuery<TSource> AsUnordered<TSource>(this ParallelQuery<TSource> source) => source;

    public static IEnumerable<TSource> AsSequential<TSource>(this ParallelQuery<TSource> source) => source.Items;

    public static ParallelQuery<TSource> WithDegreeOfParallelism<TSource>(
        this ParallelQuery<TSource> source, int degreeOfParallelism) =>
        new(source.Items, new ParallelOptions
    {
        MaxDegreeOfParallelism = degreeOfParallelism,
        CancellationToken = source.Options.CancellationToken
    });

    public static ParallelQuery<TSource> WithCancellation<TSource>(
        this ParallelQuery<TSource> source, CancellationToken cancellationToken) =>
        new(source.Items, new ParallelOptions
    {
        MaxDegreeOfParallelism = source.Options.MaxDegreeOfParallelism,
        CancellationToken = cancellationToken
    });

    public static ParallelQuery<TResult> Select<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, TResult> selector) =>
        source.With(source.Map(selector));

    public static ParallelQuery<TResult> Select<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, int, TResult> selector) =>
        source.With(source.Items.Index()).Select(pair => selector(pair.Item, pair.Index));

    public static ParallelQuery<TResult> SelectMany<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, IEnumerable<TResult>> selector) =>
        source.With(source.Map(item => selector(item).ToArray()).SelectMany(part => part));

    public static ParallelQuery<TSource> Where<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.With(
            source.Map(item => KeyValuePair.Create(item, predicate(item)))
                .Where(pair => pair.Value)
                .Select(pair => pair.Key));

    public static bool All<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Map(predicate).All(holds => holds);

    public static void ForAll<TSource>(this ParallelQuery<TSource> source, Action<TSource> action) =>
        Parallel.ForEach(source.Items, source.Options, action);

    public static TSource[] ToArray<TSource>(this ParallelQuery<TSource> source) => source.Items.ToArray();

    public static List<TSource> ToList<TSource>(this ParallelQuery<TSource> source) => source.Items.ToList();

    public static int Count<TSource>(this ParallelQuery<TSource> source) => source.Items.Count();

    public static long LongCount<TSource>(this ParallelQuery<TSource> source) => source.Items.LongCount();

    public static bool Any<TSource>(this ParallelQuery<TSource> source) => source.Items.Any();

    public static bool Contains<TSource>(this ParallelQuery<TSource> source, TSource value) =>
        source.Items.Contains(value);

    public static TSource First<TSource>(this ParallelQuery<TSource> source) => source.Items.First();

    public static TSource? FirstOrDefault<TSource>(this ParallelQuery<TSource> source) => source.Items.FirstOrDefault();

    public static TSource Last<TSource>(this ParallelQuery<TSource> source) => source.Items.Last();

    public static TSource Single<TSource>(this ParallelQuery<TSource> source) => source.Items.Single();

    public static TSource? Min<TSource>(this ParallelQuery<TSource> source) => source.Items.Min();

    public static TSource? Max<TSource>(this ParallelQuery<TSource> source) => source.Items.Max();

    public static TSource Aggregate<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, TSource, TSource> func) =>
        source.Items.Aggregate(func);

    public static TAccumulate Aggregate<TSource, TAccumulate>(
        this ParallelQuery<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func) =>
        source.Items.Aggregate(seed, func);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector)
        where TKey : notnull =>
        source.Items.ToDictionary(keySelector, elementSelector);

    public static ParallelQuery<TSource> Take<TSource>(this ParallelQuery<TSource> source, int count) =>
        source.With(source.Items.Take(count));

    public static ParallelQuery<TSource> Skip<TSource>(this ParallelQuery<TSource> source, int count) =>
        source.With(source.Items.Skip(count));

    public static ParallelQuery<TSource> Distinct<TSource>(this ParallelQuery<TSource> source) =>
        source.With(source.Items.Distinct());

    public static ParallelQuery<TSource> Reverse<TSource>(this ParallelQuery<TSource> source) =>
        source.With(source.Items.Reverse());

    public static ParallelQuery<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        source.With(source.Items.GroupBy(keySelector));

    public static int Count<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).Count();

    public static bool Any<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).Any();

    public static TSource First<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).First();

    public static TSource? FirstOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).FirstOrDefault();

    public static OrderedParallelQuery<TSource> OrderBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        new(source.Items.OrderBy(keySelector), source.Options);

    public static OrderedParallelQuery<TSource> ThenBy<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        new(((IOrderedEnumerable<TSource>)source.Items).ThenBy(keySelector), source.Options);

    public static OrderedParallelQuery<TSource> OrderByDescending<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        new(source.Items.OrderByDescending(keySelector), source.Options);

    public static OrderedParallelQuery<TSource> ThenByDescending<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        new(((IOrderedEnumerable<TSource>)source.Items).ThenByDescending(keySelector), source.Options);

    public static ParallelQuery<TResult> Empty<TResult>() => Enumerable.Empty<TResult>().AsParallel();

    public static ParallelQuery<TResult> Repeat<TResult>(TResult element, int count) =>
        Enumerable.Repeat(element, count).AsParallel();

    public static IEnumerable<TSource> AsEnumerable<TSource>(this ParallelQuery<TSource> source) => source.Items;

    public static ParallelQuery<TResult> Cast<TResult>(this ParallelQuery source) =>
        source.With(source.Untyped.Cast<TResult>());

    public static ParallelQuery<TResult> OfType<TResult>(this ParallelQuery source) =>
        source.With(source.Untyped.OfType<TResult>());

    /// <summary>A query always runs in parallel, which either mode allows.</summary>
    public static ParallelQuery<TSource> WithExecutionMode<TSource>(
        this ParallelQuery<TSource> source, ParallelExecutionMode executionMode) =>
        Enum.IsDefined(executionMode) ? source : throw Errors.UnknownOption(nameof(executionMode));

    public static ParallelQuery<TSource> WithMergeOptions<TSource>(
        this ParallelQuery<TSource> source, ParallelMergeOptions mergeOptions) =>
        mergeOptions == ParallelMergeOptions.FullyBuffered
            ? source.With(Enumerable.Range(0, 1).SelectMany(_ => source.ToArray()))
            : source;
}
