namespace System.Runtime.InteropServices;

/// <summary>Marks a COM method whose result is its own, and not an HRESULT.</summary>
[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class PreserveSigAttribute : Attribute;
