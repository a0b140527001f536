namespace System.Linq;

// Sums, extremes and averages, whose selectors run in parallel.
public static partial class ParallelEnumerable
{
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

    public static float Sum(this ParallelQuery<float> source) => source.Items.Sum();

    public static double? Sum(this ParallelQuery<double?> source) => source.Items.Sum();

    public static int? Sum(this ParallelQuery<int?> source) => source.Items.Sum();

    public static long? Sum(this ParallelQuery<long?> source) => source.Items.Sum();

    public static float? Sum(this ParallelQuery<float?> source) => source.Items.Sum();

    public static decimal? Sum(this ParallelQuery<decimal?> source) => source.Items.Sum();

    public static float Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, float> selector) =>
        source.Map(selector).Sum();

    public static double? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, double?> selector) =>
        source.Map(selector).Sum();

    public static int? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, int?> selector) =>
        source.Map(selector).Sum();

    public static long? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, long?> selector) =>
        source.Map(selector).Sum();

    public static float? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, float?> selector) =>
        source.Map(selector).Sum();

    public static decimal? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal?> selector) =>
        source.Map(selector).Sum();

    public static decimal Min(this ParallelQuery<decimal> source) => source.Items.Min();

    public static decimal Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Min();

    public static float Min(this ParallelQuery<float> source) => source.Items.Min();

    public static double? Min(this ParallelQuery<double?> source) => source.Items.Min();

    public static int? Min(this ParallelQuery<int?> source) => source.Items.Min();

    public static long? Min(this ParallelQuery<long?> source) => source.Items.Min();

    public static float? Min(this ParallelQuery<float?> source) => source.Items.Min();

    public static decimal? Min(this ParallelQuery<decimal?> source) => source.Items.Min();

    public static float Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, float> selector) =>
        source.Map(selector).Min();

    public static double? Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, double?> selector) =>
        source.Map(selector).Min();

    public static int? Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, int?> selector) =>
        source.Map(selector).Min();

    public static long? Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, long?> selector) =>
        source.Map(selector).Min();

    public static float? Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, float?> selector) =>
        source.Map(selector).Min();

    public static decimal? Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal?> selector) =>
        source.Map(selector).Min();

    public static TResult? Min<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, TResult> selector) =>
        source.Map(selector).Min();

    public static decimal Max(this ParallelQuery<decimal> source) => source.Items.Max();

    public static decimal Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Max();

    public static float Max(this ParallelQuery<float> source) => source.Items.Max();

    public static double? Max(this ParallelQuery<double?> source) => source.Items.Max();

    public static int? Max(this ParallelQuery<int?> source) => source.Items.Max();

    public static long? Max(this ParallelQuery<long?> source) => source.Items.Max();

    public static float? Max(this ParallelQuery<float?> source) => source.Items.Max();

    public static decimal? Max(this ParallelQuery<decimal?> source) => source.Items.Max();

    public static float Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, float> selector) =>
        source.Map(selector).Max();

    public static double? Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, double?> selector) =>
        source.Map(selector).Max();

    public static int? Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, int?> selector) =>
        source.Map(selector).Max();

    public static long? Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, long?> selector) =>
        source.Map(selector).Max();

    public static float? Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, float?> selector) =>
        source.Map(selector).Max();

    public static decimal? Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal?> selector) =>
        source.Map(selector).Max();

    public static TResult? Max<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, TResult> selector) =>
        source.Map(selector).Max();

    public static decimal Average(this ParallelQuery<decimal> source) => source.Items.Average();

    public static decimal Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Average();

    public static float Average(this ParallelQuery<float> source) => source.Items.Average();

    public static double? Average(this ParallelQuery<double?> source) => source.Items.Average();

    public static double? Average(this ParallelQuery<int?> source) => source.Items.Average();

    public static double? Average(this ParallelQuery<long?> source) => source.Items.Average();

    public static float? Average(this ParallelQuery<float?> source) => source.Items.Average();

    public static decimal? Average(this ParallelQuery<decimal?> source) => source.Items.Average();

    public static float Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, float> selector) =>
        source.Map(selector).Average();

    public static double? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, double?> selector) =>
        source.Map(selector).Average();

    public static double? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, int?> selector) =>
        source.Map(selector).Average();

    public static double? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, long?> selector) =>
        source.Map(selector).Average();

    public static float? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, float?> selector) =>
        source.Map(selector).Average();

    public static decimal? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal?> selector) =>
        source.Map(selector).Average();
}
