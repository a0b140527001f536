namespace System.ComponentModel;

/// <summary>Names the group that a property grid shows a member in.</summary>
[AttributeUsage(AttributeTargets.All)]
public class CategoryAttribute(string category) : Attribute
{
    public CategoryAttribute() : this("Misc")
    {
    }

    public string Category => category;
}
