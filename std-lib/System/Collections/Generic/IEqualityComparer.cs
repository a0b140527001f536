namespace System.Collections.Generic;

/// <summary>Tests values for equality, and hashes them to match.</summary>
public interface IEqualityComparer<in T>
{
    bool Equals(T x, T y);

    int GetHashCode(T obj);
}
