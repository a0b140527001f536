namespace System;

/// <summary>Compares and hashes strings by one set of rules.</summary>
public abstract class StringComparer : IComparer<string>, IEqualityComparer<string>, IComparer, IEqualityComparer
{
    public static StringComparer Ordinal { get; } = new Rules(StringComparison.Ordinal);

    public static StringComparer OrdinalIgnoreCase { get; } = new Rules(StringComparison.OrdinalIgnoreCase);

    public static StringComparer InvariantCulture { get; } = new Rules(StringComparison.InvariantCulture);

    public static StringComparer InvariantCultureIgnoreCase { get; } = new Rules(
        StringComparison.InvariantCultureIgnoreCase);

    public static StringComparer CurrentCulture => InvariantCulture;

    public static StringComparer CurrentCultureIgnoreCase => InvariantCultureIgnoreCase;

    public static StringComparer Create(CultureInfo culture, bool ignoreCase)
    {
        Require.NotNull(culture, nameof(culture));
        return ignoreCase ? InvariantCultureIgnoreCase : InvariantCulture;
    }

    public static StringComparer FromComparison(StringComparison comparisonType) => comparisonType switch
    {
        StringComparison.Ordinal => Ordinal,
        StringComparison.OrdinalIgnoreCase => OrdinalIgnoreCase,
        _ => MemoryExtensions.IgnoresCase(comparisonType) ? InvariantCultureIgnoreCase : InvariantCulture,
    };

    public abstract int Compare(string x, string y);

    public abstract bool Equals(string x, string y);

    public abstract int GetHashCode(string obj);

    public int Compare(object x, object y) =>
        x is string left && y is string right ? Compare(left, right) : DefaultComparison.CompareObjects(x, y);

    public new bool Equals(object x, object y) =>
        x is string left && y is string right ? Equals(left, right) : object.Equals(x, y);

    public int GetHashCode(object obj)
    {
        Require.NotNull(obj, nameof(obj));
        return obj is string text ? GetHashCode(text) : obj.GetHashCode();
    }

    private sealed class Rules : StringComparer
    {
        private readonly StringComparison _comparison;

        public Rules(StringComparison comparison)
        {
            _comparison = comparison;
        }

        public override int Compare(string x, string y) => string.Compare(x, y, _comparison);

        public override bool Equals(string x, string y) =>
            x == y || (_comparison != StringComparison.Ordinal && Compare(x, y) == 0);

        public override int GetHashCode(string obj)
        {
            Require.NotNull(obj, nameof(obj));
            return obj.GetHashCode(_comparison);
        }
    }
}
