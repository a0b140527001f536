namespace System.Runtime.CompilerServices;

/// <summary>Marks a method that the JIT expands in place.</summary>
[AttributeUsage(AttributeTargets.Constructor | AttributeTargets.Method | AttributeTargets.Property, Inherited = false)]
internal sealed class IntrinsicAttribute : Attribute
{
}
