namespace System.Collections;

/// <summary>Orders objects by their own <see cref="IComparable"/>.</summary>
public sealed class Comparer : IComparer
{
    public static readonly Comparer Default = new();
    public static readonly Comparer DefaultInvariant = new(CultureInfo.InvariantCulture);
    private readonly CultureInfo _culture;

    private Comparer()
    {
    }

    public Comparer(CultureInfo culture) => _culture = culture ?? throw new ArgumentNullException(nameof(culture));

    public int Compare(object? a, object? b) =>
        _culture != null && a is string left && b is string right
            ? _culture.CompareInfo.Compare(left, right)
            : DefaultComparison.CompareObjects(a, b);

    internal static IComparer<object> Adapt(IComparer comparer) =>
        Comparer<object>.Create((comparer ?? Default).Compare);

    internal static IEqualityComparer<object> Adapt(IEqualityComparer comparer) =>
        comparer == null ? null : EqualityComparer<object>.Create(comparer.Equals, comparer.GetHashCode);
}
