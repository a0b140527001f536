namespace System.Collections;

/// <summary>A value that can be tested for equality part by part.</summary>
public interface IStructuralEquatable
{
    bool Equals(object? other, IEqualityComparer comparer);

    int GetHashCode(IEqualityComparer comparer);
}
