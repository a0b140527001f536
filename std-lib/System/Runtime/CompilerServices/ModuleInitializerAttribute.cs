namespace System.Runtime.CompilerServices;

/// <summary>Marks a method that runs before any other of its module.</summary>
[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class ModuleInitializerAttribute : Attribute
{
}
