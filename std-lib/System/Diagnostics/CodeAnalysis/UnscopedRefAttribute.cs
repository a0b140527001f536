namespace System.Diagnostics.CodeAnalysis;

/// <summary>Lets a reference that is scoped by default escape.</summary>
[AttributeUsage(AttributeTargets.Method | AttributeTargets.Property | AttributeTargets.Parameter, Inherited = false)]
public sealed class UnscopedRefAttribute : Attribute
{
}
