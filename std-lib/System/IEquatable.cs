namespace System;

/// <summary>Tests a value for equality with one of a given type.</summary>
public interface IEquatable<T>
{
    bool Equals(T other);
}
