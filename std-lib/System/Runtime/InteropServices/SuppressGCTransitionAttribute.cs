namespace System.Runtime.InteropServices;

/// <summary>Promises that a native function is brief and never calls back, which makes its call cheaper.</summary>
[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class SuppressGCTransitionAttribute : Attribute;
