namespace System.Collections;

/// <summary>Tests objects for equality, and hashes them to match.</summary>
public interface IEqualityComparer
{
    bool Equals(object? x, object? y);

    int GetHashCode(object obj);
}
