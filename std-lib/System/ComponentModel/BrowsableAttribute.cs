namespace System.ComponentModel;

/// <summary>Says whether a property grid shows a member.</summary>
[AttributeUsage(AttributeTargets.All)]
public sealed class BrowsableAttribute(bool browsable) : Attribute
{
    public bool Browsable => browsable;
}
