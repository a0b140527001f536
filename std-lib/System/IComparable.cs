namespace System;

/// <summary>Orders a value against any object.</summary>
public interface IComparable
{
    int CompareTo(object? obj);
}
