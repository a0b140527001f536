namespace System.Runtime.CompilerServices;

/// <summary>Marks the struct that holds a <c>fixed</c> buffer.</summary>
[AttributeUsage(AttributeTargets.Struct)]
public sealed class UnsafeValueTypeAttribute : Attribute
{
}
