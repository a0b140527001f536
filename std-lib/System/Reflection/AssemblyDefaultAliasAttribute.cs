namespace System.Reflection;

/// <summary>A short alias for an assembly's name.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class AssemblyDefaultAliasAttribute : Attribute
{
    public AssemblyDefaultAliasAttribute(string defaultAlias) => DefaultAlias = defaultAlias;

    public string DefaultAlias { get; }
}
