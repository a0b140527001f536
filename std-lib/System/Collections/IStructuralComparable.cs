namespace System.Collections;

/// <summary>A value that can be compared part by part.</summary>
public interface IStructuralComparable
{
    int CompareTo(object? other, IComparer comparer);
}
