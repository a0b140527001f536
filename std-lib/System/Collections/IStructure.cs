namespace System.Collections;

/// <summary>The one implementation of structural comparison that arrays and tuples share.</summary>
internal interface IStructure : IStructuralComparable, IStructuralEquatable
{
    int IStructuralComparable.CompareTo(object? other, IComparer comparer)
    {
        if (other == null)
            return 1;

        IList left = PartsOf(this);
        IList right = CounterpartsOf(this, other)
            ?? throw new ArgumentException("The values differ in shape.", nameof(other));
        int order = 0;
        for (int i = 0; order == 0 && i < left.Count; i++)
            order = comparer.Compare(left[i], right[i]);

        return order;
    }

    bool IStructuralEquatable.Equals(object? other, IEqualityComparer comparer)
    {
        IList left = PartsOf(this);
        IList right = CounterpartsOf(this, other);
        for (int i = 0; right != null && i < left.Count; i++)
        {
            if (!comparer.Equals(left[i], right[i]))
                return false;
        }

        return right != null;
    }

    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer)
    {
        var hash = new HashCode();
        foreach (object part in PartsOf(this))
            hash.Add(comparer.GetHashCode(part));

        return hash.ToHashCode();
    }

    private static IList PartsOf(object value) => value is ITuple tuple ? TupleItems.ToArray(tuple) : (IList)value;

    /// <summary>The parts of another value, or null unless it has the same shape.</summary>
    private static IList CounterpartsOf(object value, object other) =>
        (value is IList list ? (other as IList)?.Count == list.Count : other?.GetType() == value.GetType())
            ? PartsOf(other)
            : null;
}
