namespace System.Security;

/// <summary>Marks an assembly as harmless. Only .NET Framework heeds it.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class SecurityTransparentAttribute : Attribute;
