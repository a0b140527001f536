namespace System.Runtime.InteropServices;

/// <summary>Promises that a native function is brief. This runtime calls it like any other.</summary>
[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class SuppressGCTransitionAttribute : Attribute;
