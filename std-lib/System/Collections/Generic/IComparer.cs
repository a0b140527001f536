namespace System.Collections.Generic;

/// <summary>Orders values.</summary>
public interface IComparer<in T> where T : allows ref struct
{
    int Compare(T? x, T? y);
}
