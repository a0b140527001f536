namespace System.ComponentModel;

/// <summary>A member that an object says it has, whatever its type declares.</summary>
public abstract class MemberDescriptor
{
    protected MemberDescriptor(string name) => Name = name;

    protected MemberDescriptor(string name, Attribute[]? attributes) : this(name) => AttributeArray = attributes;

    public virtual string Name { get; }

    protected virtual Attribute[]? AttributeArray { get; set; }
}
