namespace System.Runtime.CompilerServices;

/// <summary>Marks a <c>params</c> collection.</summary>
[AttributeUsage(AttributeTargets.Parameter)]
public sealed class ParamCollectionAttribute : Attribute
{
}
