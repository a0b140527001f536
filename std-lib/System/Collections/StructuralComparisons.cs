namespace System.Collections;

/// <summary>Compares arrays and tuples by their contents.</summary>
public static class StructuralComparisons
{
    public static IComparer StructuralComparer { get; } = new Structural();

    public static IEqualityComparer StructuralEqualityComparer { get; } = new Structural();

    private sealed class Structural : IComparer, IEqualityComparer
    {
        public int Compare(object? x, object? y) =>
            y != null && x is IStructuralComparable parts
                ? parts.CompareTo(y, this)
                : DefaultComparison.CompareObjects(x, y);

        public new bool Equals(object? x, object? y) =>
            x is IStructuralEquatable parts ? parts.Equals(y, this) : object.Equals(x, y);

        public int GetHashCode(object obj) =>
            obj is IStructuralEquatable parts ? parts.GetHashCode(this) : DefaultComparison.HashOf(obj);
    }
}
