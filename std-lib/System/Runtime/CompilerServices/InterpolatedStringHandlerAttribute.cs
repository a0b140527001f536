namespace System.Runtime.CompilerServices;

/// <summary>Marks a type that interpolated strings convert to.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct, Inherited = false)]
public sealed class InterpolatedStringHandlerAttribute : Attribute
{
}
