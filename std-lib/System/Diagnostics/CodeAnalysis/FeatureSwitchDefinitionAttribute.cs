namespace System.Diagnostics.CodeAnalysis;

/// <summary>Marks a property that reads a switch.</summary>
[AttributeUsage(AttributeTargets.Property, Inherited = false)]
public sealed class FeatureSwitchDefinitionAttribute(string switchName) : Attribute
{
    public string SwitchName => switchName;
}
