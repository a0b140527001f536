namespace System.Runtime.InteropServices;

/// <summary>Gives an optional parameter its value.</summary>
[AttributeUsage(AttributeTargets.Parameter)]
public sealed class DefaultParameterValueAttribute : Attribute
{
    public DefaultParameterValueAttribute(object? value)
    {
        Value = value;
    }

    public object? Value { get; }
}
