namespace System;

/// <summary>The root of every type.</summary>
public class Object
{
    public Object()
    {
    }

    ~Object()
    {
    }

    // Reflection lists methods in the order of their declarations, and programs print the list.
    public Type GetType() => RuntimeType.Of(this);

    public virtual string? ToString() => GetType().ToString();

    public virtual bool Equals(object? obj) => this == obj;

    public virtual int GetHashCode() => RuntimeHelpers.GetHashCode(this);

    protected object MemberwiseClone() => RuntimeHelpers.Clone(this);

    public static bool Equals(object? objA, object? objB) =>
        objA == objB || (objA != null && objB != null && objA.Equals(objB));

    public static bool ReferenceEquals(object? objA, object? objB) => objA == objB;
}
