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

    public DefaultValueAttribute(char value) : this((object)value)
    {
    }

    public DefaultValueAttribute(byte value) : this((object)value)
    {
    }

    public DefaultValueAttribute(sbyte value) : this((object)value)
    {
    }

    public DefaultValueAttribute(short value) : this((object)value)
    {
    }

    public DefaultValueAttribute(ushort value) : this((object)value)
    {
    }

    public DefaultValueAttribute(uint value) : this((object)value)
    {
    }

    public DefaultValueAttribute(ulong value) : this((object)value)
    {
    }

    public DefaultValueAttribute(float value) : this((object)value)
    {
    }

    public DefaultValueAttribute(Type type, string? value)
    {
        try
        {
            Value = TypeDescriptor.GetConverter(type).ConvertFromInvariantString(value);
        }
        catch (Exception failure) when (failure is FormatException or ArgumentException or NotSupportedException)
        {
            // Text that does not convert leaves the default null, as on .NET.
        }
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
