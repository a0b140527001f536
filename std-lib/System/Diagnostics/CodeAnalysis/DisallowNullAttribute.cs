namespace System.Diagnostics.CodeAnalysis;

/// <summary>Marks an input that refuses null.</summary>
[AttributeUsage(AttributeTargets.Field | AttributeTargets.Parameter | AttributeTargets.Property, Inherited = false)]
public sealed class DisallowNullAttribute : Attribute
{
}
