namespace System.Runtime.Versioning;

/// <summary>Marks a test that is true only off an operating system.</summary>
[AttributeUsage(
    AttributeTargets.Method | AttributeTargets.Property | AttributeTargets.Field,
    AllowMultiple = true, Inherited = false)]
public sealed class UnsupportedOSPlatformGuardAttribute(string platformName) : OSPlatformAttribute(platformName);
