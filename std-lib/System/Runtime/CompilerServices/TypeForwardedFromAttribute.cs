namespace System.Runtime.CompilerServices;

/// <summary>Names the assembly that a type was once in.</summary>
[AttributeUsage(
    AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum | AttributeTargets.Interface
    | AttributeTargets.Delegate, Inherited = false)]
public sealed class TypeForwardedFromAttribute(string assemblyFullName) : Attribute
{
    public string AssemblyFullName => assemblyFullName;
}
