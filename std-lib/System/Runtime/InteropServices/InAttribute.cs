namespace System.Runtime.InteropServices;

/// <summary>Marks a parameter whose data passes to the callee.</summary>
[AttributeUsage(AttributeTargets.Parameter, Inherited = false)]
public sealed class InAttribute : Attribute
{
}
