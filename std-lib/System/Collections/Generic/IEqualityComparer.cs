namespace System.Collections.Generic;

/// <summary>Tests values for equality, and hashes them to match.</summary>
public interface IEqualityComparer<in T> where T : allows ref struct
{
    bool Equals(T? x, T? y);

    int GetHashCode([DisallowNull] T obj);
}
