namespace System.Runtime.CompilerServices;

/// <summary>Marks an override with a covariant return type.</summary>
[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class PreserveBaseOverridesAttribute : Attribute
{
}
