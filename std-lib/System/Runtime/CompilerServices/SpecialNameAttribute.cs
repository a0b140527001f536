namespace System.Runtime.CompilerServices;

/// <summary>Sets the special-name flag of a declaration.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Method | AttributeTargets.Property
    | AttributeTargets.Field
    | AttributeTargets.Event)]
public sealed class SpecialNameAttribute : Attribute
{
}
