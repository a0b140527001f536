namespace System.Runtime.CompilerServices;

/// <summary>Marks a type parameter with the <c>unmanaged</c> constraint.</summary>
[AttributeUsage(AttributeTargets.All)]
public sealed class IsUnmanagedAttribute : Attribute
{
}
