namespace System.Runtime.Versioning;

/// <summary>Marks a test that is true only on an operating system.</summary>
[AttributeUsage(AttributeTargets.Method | AttributeTargets.Property | AttributeTargets.Field,
    Inherited = false, AllowMultiple = true)]
public sealed class SupportedOSPlatformGuardAttribute : OSPlatformAttribute
{
    public SupportedOSPlatformGuardAttribute(string platformName) : base(platformName)
    {
    }
}
