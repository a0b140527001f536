namespace System.Reflection;

/// <summary>Sets the flags in an assembly's identity.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class AssemblyFlagsAttribute : Attribute
{
    public AssemblyFlagsAttribute(AssemblyNameFlags assemblyFlags) => AssemblyFlags = (int)assemblyFlags;

    public int AssemblyFlags { get; }
}
