namespace System.Security;

/// <summary>Opens an assembly to untrusted code. Only .NET Framework heeds it.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class AllowPartiallyTrustedCallersAttribute : Attribute;
