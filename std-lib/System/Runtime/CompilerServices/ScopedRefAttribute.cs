namespace System.Runtime.CompilerServices;

/// <summary>Marks a <c>scoped</c> parameter.</summary>
[AttributeUsage(AttributeTargets.Parameter, Inherited = false)]
public sealed class ScopedRefAttribute : Attribute
{
}
