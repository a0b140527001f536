namespace System.Collections;

/// <summary>Orders objects by their own <see cref="IComparable"/>.</summary>
public sealed class Comparer : IComparer
{
    public static readonly Comparer Default = new();

    private Comparer()
    {
    }

    public int Compare(object a, object b) => DefaultComparison.CompareObjects(a, b);

    internal static IComparer<object> Adapt(IComparer comparer) =>
        Comparer<object>.Create((comparer ?? Default).Compare);
}
