namespace System;

/// <summary>Orders a value against one of a given type.</summary>
public interface IComparable<in T> where T : allows ref struct
{
    int CompareTo(T? other);
}
