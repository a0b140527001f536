namespace System.Collections.Generic;

/// <summary>A base for comparers, and the source of the default one.</summary>
public abstract class Comparer<T> : IComparer<T>, IComparer
{
    private static Comparer<T> s_default;

    public static Comparer<T> Default => s_default ??= new Natural();

    public static Comparer<T> Create(Comparison<T> comparison)
    {
        Require.NotNull(comparison, nameof(comparison));
        return new Delegating(comparison);
    }

    public abstract int Compare(T? x, T? y);

    int IComparer.Compare(object x, object y) =>
        x == null || y == null
            ? DefaultComparison.CompareObjects(x, y)
            : Compare(Require.Comparand<T>(x), Require.Comparand<T>(y));

    private sealed class Natural : Comparer<T>
    {
        public override int Compare(T? x, T? y) => DefaultComparison.Compare(x, y);
    }

    private sealed class Delegating : Comparer<T>
    {
        private readonly Comparison<T> _comparison;

        public Delegating(Comparison<T> comparison)
        {
            _comparison = comparison;
        }

        public override int Compare(T? x, T? y) => _comparison(x, y);
    }
}
