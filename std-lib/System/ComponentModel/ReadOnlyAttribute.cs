namespace System.ComponentModel;

/// <summary>Says whether a property grid may change a property.</summary>
[AttributeUsage(AttributeTargets.All)]
public sealed class ReadOnlyAttribute(bool isReadOnly) : Attribute
{
    public bool IsReadOnly => isReadOnly;
}
