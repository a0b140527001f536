namespace System.Runtime.Versioning;

/// <summary>Names the operating system that an assembly was built for.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class TargetPlatformAttribute(string platformName) : OSPlatformAttribute(platformName);
