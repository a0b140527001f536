namespace System.Diagnostics.CodeAnalysis;

/// <summary>Marks a method that never returns.</summary>
[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class DoesNotReturnAttribute : Attribute
{
}
