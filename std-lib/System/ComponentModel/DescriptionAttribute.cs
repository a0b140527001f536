namespace System.ComponentModel;

/// <summary>Describes a declaration in words.</summary>
[AttributeUsage(AttributeTargets.All)]
public class DescriptionAttribute : Attribute
{
    public DescriptionAttribute() : this("")
    {
    }

    public DescriptionAttribute(string description)
    {
        Description = description;
    }

    public virtual string Description { get; }
}
