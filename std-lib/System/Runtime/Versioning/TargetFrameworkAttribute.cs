namespace System.Runtime.Versioning;

/// <summary>Names the framework that an assembly was compiled for.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class TargetFrameworkAttribute : Attribute
{
    public TargetFrameworkAttribute(string frameworkName)
    {
        FrameworkName = frameworkName;
    }

    public string FrameworkName { get; }

    public string? FrameworkDisplayName { get; set; }
}
