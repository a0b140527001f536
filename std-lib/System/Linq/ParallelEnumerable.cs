using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

/// <summary>The operators of parallel queries. Results always keep the order of the source.</summary>
public static class ParallelEnumerable
{
    public static ParallelQuery<int> Range(int start, int count) => Enumerable.Range(start, count).AsParallel();

    public static ParallelQuery<TSource> AsParallel<TSource>(this IEnumerable<TSource> source)
    {
        Require.NotNull(source, nameof(source));
        return new ParallelQuery<TSource>(source, new ParallelOptions());
    }

    public static ParallelQuery<TSource> AsOrdered<TSource>(this ParallelQuery<TSource> source) => source;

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

    public static TSource FirstOrDefault<TSource>(this ParallelQuery<TSource> source) => source.Items.FirstOrDefault();

    public static TSource Last<TSource>(this ParallelQuery<TSource> source) => source.Items.Last();

    public static TSource Single<TSource>(this ParallelQuery<TSource> source) => source.Items.Single();

    public static TSource Min<TSource>(this ParallelQuery<TSource> source) => source.Items.Min();

    public static TSource Max<TSource>(this ParallelQuery<TSource> source) => source.Items.Max();

    public static TSource Aggregate<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, TSource, TSource> func) =>
        source.Items.Aggregate(func);

    public static TAccumulate Aggregate<TSource, TAccumulate>(
        this ParallelQuery<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func) =>
        source.Items.Aggregate(seed, func);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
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

    public static TSource FirstOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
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

    public static int Sum(this ParallelQuery<int> source) => source.Items.Sum();

    public static int Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, int> selector) =>
        source.Select(selector).Sum();

    public static int Min(this ParallelQuery<int> source) => source.Items.Min();

    public static int Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, int> selector) =>
        source.Select(selector).Min();

    public static int Max(this ParallelQuery<int> source) => source.Items.Max();

    public static int Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, int> selector) =>
        source.Select(selector).Max();

    public static double Average(this ParallelQuery<int> source) => source.Items.Average();

    public static double Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, int> selector) =>
        source.Select(selector).Average();

    public static long Sum(this ParallelQuery<long> source) => source.Items.Sum();

    public static long Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, long> selector) =>
        source.Select(selector).Sum();

    public static long Min(this ParallelQuery<long> source) => source.Items.Min();

    public static long Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, long> selector) =>
        source.Select(selector).Min();

    public static long Max(this ParallelQuery<long> source) => source.Items.Max();

    public static long Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, long> selector) =>
        source.Select(selector).Max();

    public static double Average(this ParallelQuery<long> source) => source.Items.Average();

    public static double Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, long> selector) =>
        source.Select(selector).Average();

    public static double Sum(this ParallelQuery<double> source) => source.Items.Sum();

    public static double Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, double> selector) =>
        source.Select(selector).Sum();

    public static double Min(this ParallelQuery<double> source) => source.Items.Min();

    public static double Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, double> selector) =>
        source.Select(selector).Min();

    public static double Max(this ParallelQuery<double> source) => source.Items.Max();

    public static double Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, double> selector) =>
        source.Select(selector).Max();

    public static double Average(this ParallelQuery<double> source) => source.Items.Average();

    public static double Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, double> selector) =>
        source.Select(selector).Average();

    public static decimal Sum(this ParallelQuery<decimal> source) => source.Items.Sum();

    public static decimal Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Sum();

    public static decimal Min(this ParallelQuery<decimal> source) => source.Items.Min();

    public static decimal Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Min();

    public static decimal Max(this ParallelQuery<decimal> source) => source.Items.Max();

    public static decimal Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Max();

    public static decimal Average(this ParallelQuery<decimal> source) => source.Items.Average();

    public static decimal Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Average();
}
