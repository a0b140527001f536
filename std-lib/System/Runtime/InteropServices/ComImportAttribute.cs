namespace System.Runtime.InteropServices;

/// <summary>Marks an interface that is defined in COM.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Interface, Inherited = false)]
public sealed class ComImportAttribute : Attribute;
