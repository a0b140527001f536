namespace System.Runtime.InteropServices;

/// <summary>Marks a parameter whose data passes back to the caller.</summary>
[AttributeUsage(AttributeTargets.Parameter, Inherited = false)]
public sealed class OutAttribute : Attribute
{
}
