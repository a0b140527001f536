namespace System.ComponentModel;

/// <summary>Gives a declaration a name for people to read.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method | AttributeTargets.Property | AttributeTargets.Event)]
public class DisplayNameAttribute : Attribute
{
    public DisplayNameAttribute() : this("")
    {
    }

    public DisplayNameAttribute(string displayName)
    {
        DisplayName = displayName;
    }

    public virtual string DisplayName { get; }
}
