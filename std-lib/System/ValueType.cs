using System.Runtime;

namespace System;

/// <summary>The base class of value types, which are equal when their fields are.</summary>
public abstract class ValueType
{
    protected ValueType()
    {
    }

    public override bool Equals([NotNullWhen(true)] object? obj) => InstanceFields.AreEqual(this, obj);

    public override int GetHashCode() => InstanceFields.Hash(this);

    public override string? ToString() => GetType().ToString();
}
