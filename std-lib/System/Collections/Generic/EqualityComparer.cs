namespace System.Collections.Generic;

/// <summary>A base for equality comparers, and the source of the default one.</summary>
public abstract class EqualityComparer<T> : IEqualityComparer<T>, IEqualityComparer
{
    private static EqualityComparer<T> s_default;

    public static EqualityComparer<T> Default => s_default ??= new Natural();

    public static EqualityComparer<T> Create(Func<T?, T?, bool> equals, Func<T, int>? getHashCode = null)
    {
        Require.NotNull(equals, nameof(equals));
        return new Delegating(equals, getHashCode);
    }

    public abstract bool Equals(T? x, T? y);

    public abstract int GetHashCode([DisallowNull] T obj);

    bool IEqualityComparer.Equals(object x, object y) =>
        x == y || (x != null && y != null && Equals(Require.Comparand<T>(x), Require.Comparand<T>(y)));

    int IEqualityComparer.GetHashCode(object obj) => obj == null ? 0 : GetHashCode(Require.Comparand<T>(obj));

    private sealed class Natural : EqualityComparer<T>
    {
        public override bool Equals(T? x, T? y) => DefaultComparison.AreEqual(x, y);

        public override int GetHashCode([DisallowNull] T obj) => DefaultComparison.HashOf(obj);
    }

    private sealed class Delegating : EqualityComparer<T>
    {
        private readonly Func<T, T, bool> _equals;
        private readonly Func<T, int> _hash;

        public Delegating(Func<T, T, bool> equals, Func<T, int> hash)
        {
            _equals = equals;
            _hash = hash;
        }

        public override bool Equals(T? x, T? y) => _equals(x, y);

        public override int GetHashCode([DisallowNull] T obj) =>
            _hash != null ? _hash(obj) : throw new NotSupportedException("The comparer was given no hash function.");
    }
}
