namespace System.Runtime.CompilerServices;

/// <summary>Marks a read-only struct, member or reference.</summary>
[AttributeUsage(AttributeTargets.All, Inherited = false)]
public sealed class IsReadOnlyAttribute : Attribute
{
}
