namespace System.Reflection;

/// <summary>The version of an assembly's file, which binding ignores.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class AssemblyFileVersionAttribute : Attribute
{
    public AssemblyFileVersionAttribute(string version) => Version = version;

    public string Version { get; }
}
