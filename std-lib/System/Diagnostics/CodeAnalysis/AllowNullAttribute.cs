namespace System.Diagnostics.CodeAnalysis;

/// <summary>Marks an input that accepts null.</summary>
[AttributeUsage(AttributeTargets.Field | AttributeTargets.Parameter | AttributeTargets.Property, Inherited = false)]
public sealed class AllowNullAttribute : Attribute
{
}
