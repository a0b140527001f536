namespace System.Runtime.CompilerServices;

/// <summary>Marks extension methods, and the classes and assemblies that hold them.</summary>
[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Class | AttributeTargets.Method)]
public sealed class ExtensionAttribute : Attribute
{
}
