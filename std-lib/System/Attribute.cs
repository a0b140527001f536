using System.Runtime;

namespace System;

/// <summary>The base class of custom attributes, which are equal when their fields are.</summary>
[AttributeUsage(AttributeTargets.All, Inherited = true, AllowMultiple = false)]
public abstract class Attribute
{
    protected Attribute()
    {
    }

    public virtual object TypeId => GetType();

    public virtual bool IsDefaultAttribute() => false;

    public virtual bool Match(object obj) => Equals(obj);

    public override bool Equals(object obj) => InstanceFields.AreEqual(this, obj);

    public override int GetHashCode() => InstanceFields.Hash(this);
}
