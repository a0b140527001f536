namespace System.Resources;

/// <summary>Names the language of the text in an assembly.</summary>
[AttributeUsage(AttributeTargets.Assembly)]
public sealed class NeutralResourcesLanguageAttribute(string cultureName) : Attribute
{
    public string CultureName => cultureName;
}
