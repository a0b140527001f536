namespace System.Reflection;

/// <summary>The version of a product, in free form.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class AssemblyInformationalVersionAttribute : Attribute
{
    public AssemblyInformationalVersionAttribute(string informationalVersion) =>
        InformationalVersion = informationalVersion;

    public string InformationalVersion { get; }
}
