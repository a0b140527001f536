using System.Numerics;

namespace System.Collections.Generic;

/// <summary>
/// Chooses the order for a sort, so that each kind of comparison gets its own compiled copy of <see cref="Introsort{T,
/// TOrder}"/>.
/// </summary>
internal static class Sorting
{
    public static void Sort<T>(Span<T> items, IComparer<T> comparer)
    {
        if (comparer == null)
            Run(items, default(Natural<T>));
        else
            Run(items, new ByComparer<T>(comparer));
    }

    public static void Sort<T>(Span<T> items, Comparison<T> comparison)
    {
        Require.NotNull(comparison, nameof(comparison));
        Run(items, new ByComparison<T>(comparison));
    }

    public static void Sort<TKey, TValue>(Span<TKey> keys, Span<TValue> items, IComparer<TKey> comparer)
    {
        var pairs = new KeyValuePair<TKey, TValue>[keys.Length];
        for (int i = 0; i < pairs.Length; i++)
            pairs[i] = new KeyValuePair<TKey, TValue>(keys[i], items[i]);

        Run<KeyValuePair<TKey, TValue>, ByKey<TKey, TValue>>(pairs, new ByKey<TKey, TValue>(comparer));
        for (int i = 0; i < pairs.Length; i++)
            pairs[i].Deconstruct(out keys[i], out items[i]);
    }

    public static void Run<T, TOrder>(Span<T> items, TOrder order) where TOrder : struct, IOrder<T>
    {
        try
        {
            Introsort<T, TOrder>.Sort(items, order, 2 * (BitOperations.Log2((uint)items.Length) + 1));
        }
        catch (IndexOutOfRangeException)
        {
            throw new ArgumentException("The comparer contradicts itself, so the elements cannot be sorted.");
        }
        catch (Exception failure)
        {
            throw Errors.NotComparable(failure);
        }
    }

    private readonly struct Natural<T> : IOrder<T>
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Precedes(T left, T right)
        {
            if (typeof(T) == typeof(int))
                return Unsafe.As<T, int>(ref left) < Unsafe.As<T, int>(ref right);
            if (typeof(T) == typeof(long))
                return Unsafe.As<T, long>(ref left) < Unsafe.As<T, long>(ref right);

            return DefaultComparison.Compare(left, right) < 0;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Follows(T left, T right) =>
            typeof(T).IsValueType ? Precedes(right, left) : DefaultComparison.Compare(left, right) > 0;
    }

    private readonly struct ByComparer<T> : IOrder<T>
    {
        private readonly IComparer<T> _comparer;

        public ByComparer(IComparer<T> comparer)
        {
            _comparer = comparer;
        }

        public bool Precedes(T left, T right) => _comparer.Compare(left, right) < 0;

        public bool Follows(T left, T right) => _comparer.Compare(left, right) > 0;
    }

    private readonly struct ByComparison<T> : IOrder<T>
    {
        private readonly Comparison<T> _comparison;

        public ByComparison(Comparison<T> comparison)
        {
            _comparison = comparison;
        }

        public bool Precedes(T left, T right) => _comparison(left, right) < 0;

        public bool Follows(T left, T right) => _comparison(left, right) > 0;
    }

    private readonly struct ByKey<TKey, TValue> : IOrder<KeyValuePair<TKey, TValue>>
    {
        private readonly IComparer<TKey> _comparer;

        public ByKey(IComparer<TKey> comparer)
        {
            _comparer = comparer;
        }

        public bool Precedes(KeyValuePair<TKey, TValue> left, KeyValuePair<TKey, TValue> right) =>
            DefaultComparison.CompareBy(_comparer, left.Key, right.Key) < 0;

        public bool Follows(KeyValuePair<TKey, TValue> left, KeyValuePair<TKey, TValue> right) =>
            DefaultComparison.CompareBy(_comparer, left.Key, right.Key) > 0;
    }
}
