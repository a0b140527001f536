namespace System.Collections;

/// <summary>Orders objects, and strings whatever their case.</summary>
public class CaseInsensitiveComparer(CultureInfo culture) : IComparer
{
    private readonly CompareInfo _order = (culture ?? throw new ArgumentNullException(nameof(culture))).CompareInfo;

    public CaseInsensitiveComparer() : this(CultureInfo.CurrentCulture)
    {
    }

    public static CaseInsensitiveComparer Default => new();

    public static CaseInsensitiveComparer DefaultInvariant => new(CultureInfo.InvariantCulture);

    public int Compare(object? a, object? b) =>
        a is string left && b is string right
            ? _order.Compare(left, right, CompareOptions.IgnoreCase)
            : DefaultComparison.CompareObjects(a, b);
}
