using System.Numerics;

namespace System.Linq;

/// <summary>Sums, averages and extremes of each numeric type.</summary>
public static partial class Enumerable
{
    public static int Sum(this IEnumerable<int> source) =>
        source != null && TryGetSpan(source, out ReadOnlySpan<int> items)
            ? Reduction.Sum(items)
            : Total<int, int>(source, out _);

    public static int? Sum(this IEnumerable<int?> source) => Present(source).Sum();

    public static double Average(this IEnumerable<int> source) =>
        Mean<int, long, double>(source) ?? throw NoElement();

    public static double? Average(this IEnumerable<int?> source) =>
        Mean<int, long, double>(Present(source));

    public static int Min(this IEnumerable<int> source) => ExtremeInteger(source, -1);

    public static int Max(this IEnumerable<int> source) => ExtremeInteger(source, 1);

    public static int Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Total(source, selector);

    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        source.Select(selector).Average();

    public static int Min<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        ExtremeOf(source, selector, -1);

    public static int Max<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        ExtremeOf(source, selector, 1);

    public static int? Min(this IEnumerable<int?> source) => Min<int?>(source);

    public static int? Max(this IEnumerable<int?> source) => Max<int?>(source);

    public static int? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Sum();

    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Average();

    public static int? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Min();

    public static int? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Max();

    public static long Sum(this IEnumerable<long> source) =>
        source != null && TryGetSpan(source, out ReadOnlySpan<long> items)
            ? Reduction.AddEach(0, items)
            : Total<long, long>(source, out _);

    public static long? Sum(this IEnumerable<long?> source) => Present(source).Sum();

    public static double Average(this IEnumerable<long> source) =>
        Mean<long, long, double>(source) ?? throw NoElement();

    public static double? Average(this IEnumerable<long?> source) =>
        Mean<long, long, double>(Present(source));

    public static long Min(this IEnumerable<long> source) => ExtremeInteger(source, -1);

    public static long Max(this IEnumerable<long> source) => ExtremeInteger(source, 1);

    public static long Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Total(source, selector);

    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        source.Select(selector).Average();

    public static long Min<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        ExtremeOf(source, selector, -1);

    public static long Max<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        ExtremeOf(source, selector, 1);

    public static long? Min(this IEnumerable<long?> source) => Min<long?>(source);

    public static long? Max(this IEnumerable<long?> source) => Max<long?>(source);

    public static long? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Sum();

    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Average();

    public static long? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Min();

    public static long? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Max();

    public static float Sum(this IEnumerable<float> source) => (float)Total<float, double>(source, out _);

    public static float? Sum(this IEnumerable<float?> source) => Present(source).Sum();

    public static float Average(this IEnumerable<float> source) =>
        (float?)Mean<float, double, double>(source) ?? throw NoElement();

    public static float? Average(this IEnumerable<float?> source) =>
        (float?)Mean<float, double, double>(Present(source));

    public static float Min(this IEnumerable<float> source) => Min<float>(source);

    public static float Max(this IEnumerable<float> source) => Max<float>(source);

    public static float Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        source.Select(selector).Sum();

    public static float Average<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        source.Select(selector).Average();

    public static float Min<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        source.Select(selector).Min();

    public static float Max<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        source.Select(selector).Max();

    public static float? Min(this IEnumerable<float?> source) => Min<float?>(source);

    public static float? Max(this IEnumerable<float?> source) => Max<float?>(source);

    public static float? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Sum();

    public static float? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Average();

    public static float? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Min();

    public static float? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Max();

    public static double Sum(this IEnumerable<double> source) => Total<double, double>(source, out _);

    public static double? Sum(this IEnumerable<double?> source) => Present(source).Sum();

    public static double Average(this IEnumerable<double> source) =>
        Mean<double, double, double>(source) ?? throw NoElement();

    public static double? Average(this IEnumerable<double?> source) =>
        Mean<double, double, double>(Present(source));

    public static double Min(this IEnumerable<double> source) => Min<double>(source);

    public static double Max(this IEnumerable<double> source) => Max<double>(source);

    public static double Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Total(source, selector);

    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        source.Select(selector).Average();

    public static double Min<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        source.Select(selector).Min();

    public static double Max<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        source.Select(selector).Max();

    public static double? Min(this IEnumerable<double?> source) => Min<double?>(source);

    public static double? Max(this IEnumerable<double?> source) => Max<double?>(source);

    public static double? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Sum();

    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Average();

    public static double? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Min();

    public static double? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Max();

    public static decimal Sum(this IEnumerable<decimal> source) => Total<decimal, decimal>(source, out _);

    public static decimal? Sum(this IEnumerable<decimal?> source) => Present(source).Sum();

    public static decimal Average(this IEnumerable<decimal> source) =>
        Mean<decimal, decimal, decimal>(source) ?? throw NoElement();

    public static decimal? Average(this IEnumerable<decimal?> source) =>
        Mean<decimal, decimal, decimal>(Present(source));

    public static decimal Min(this IEnumerable<decimal> source) => Min<decimal>(source);

    public static decimal Max(this IEnumerable<decimal> source) => Max<decimal>(source);

    public static decimal Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Sum();

    public static decimal Average<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Average();

    public static decimal Min<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Min();

    public static decimal Max<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Max();

    public static decimal? Min(this IEnumerable<decimal?> source) => Min<decimal?>(source);

    public static decimal? Max(this IEnumerable<decimal?> source) => Max<decimal?>(source);

    public static decimal? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Sum();

    public static decimal? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Average();

    public static decimal? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Min();

    public static decimal? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Max();

    private static IEnumerable<T> Present<T>(IEnumerable<T?> source) where T : struct =>
        source.Where(item => item.HasValue).Select(item => item.Value);

    private static TSum Total<T, TSum>(IEnumerable<T> source, out long count) where TSum : INumber<TSum>
    {
        Require.NotNull(source, nameof(source));
        TSum sum = TSum.Zero;
        if (TryGetSpan(source, out ReadOnlySpan<T> items))
        {
            foreach (T item in items)
                sum = checked(sum + Widen<T, TSum>(item));
            count = items.Length;
            return sum;
        }

        count = 0;
        foreach (T item in source)
            (sum, count) = (checked(sum + Widen<T, TSum>(item)), count + 1);
        return sum;
    }

    /// <summary>The item itself, or an <c>int</c> as a <c>long</c>, or a <c>float</c> as a <c>double</c>.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static TSum Widen<T, TSum>(T item) =>
        typeof(T) == typeof(TSum) ? Unsafe.As<T, TSum>(ref item)
        : typeof(T) == typeof(int) ? Unsafe.BitCast<long, TSum>(Unsafe.As<T, int>(ref item))
        : Unsafe.BitCast<double, TSum>(Unsafe.As<T, float>(ref item));

    /// <summary>Null for an empty sequence.</summary>
    private static TMean? Mean<T, TSum, TMean>(IEnumerable<T> source)
        where TSum : INumber<TSum> where TMean : struct, INumber<TMean>
    {
        TSum sum = Total<T, TSum>(source, out long count);
        return count == 0 ? null : TMean.CreateTruncating(sum) / TMean.CreateTruncating(count);
    }
}
