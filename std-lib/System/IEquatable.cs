namespace System;

/// <summary>Tests a value for equality with one of a given type.</summary>
public interface IEquatable<T> where T : allows ref struct
{
    bool Equals(T? other);
}
