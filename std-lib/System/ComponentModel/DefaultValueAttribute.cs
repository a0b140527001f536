namespace System.ComponentModel;

/// <summary>Records the value that a member has until it is set.</summary>
[AttributeUsage(AttributeTargets.All)]
public class DefaultValueAttribute : Attribute
{
    public DefaultValueAttribute(bool value) : this((object)value)
    {
    }

    public DefaultValueAttribute(int value) : this((object)value)
    {
    }

    public DefaultValueAttribute(long value) : this((object)value)
    {
    }

    public DefaultValueAttribute(double value) : this((object)value)
    {
    }

    public DefaultValueAttribute(string? value) : this((object)value)
    {
    }

    public DefaultValueAttribute(object? value)
    {
        Value = value;
    }

    public virtual object? Value { get; }
}
