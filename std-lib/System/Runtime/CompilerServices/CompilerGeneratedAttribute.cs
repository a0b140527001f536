namespace System.Runtime.CompilerServices;

/// <summary>Marks a declaration that a compiler made.</summary>
[AttributeUsage(AttributeTargets.All)]
public sealed class CompilerGeneratedAttribute : Attribute
{
}
