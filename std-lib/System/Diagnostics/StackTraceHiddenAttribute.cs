namespace System.Diagnostics;

/// <summary>Leaves a method, or every method of a type, out of stack traces.</summary>
[AttributeUsage(
    AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Constructor | AttributeTargets.Method,
    Inherited = false)]
public sealed class StackTraceHiddenAttribute : Attribute
{
}
