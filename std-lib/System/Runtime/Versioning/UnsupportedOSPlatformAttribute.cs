namespace System.Runtime.Versioning;

/// <summary>Marks code that does not work on an operating system.</summary>
[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Module | AttributeTargets.Class
    | AttributeTargets.Struct | AttributeTargets.Enum | AttributeTargets.Interface
    | AttributeTargets.Constructor | AttributeTargets.Method | AttributeTargets.Property
    | AttributeTargets.Field | AttributeTargets.Event,
    Inherited = false, AllowMultiple = true)]
public sealed class UnsupportedOSPlatformAttribute : OSPlatformAttribute
{
    public UnsupportedOSPlatformAttribute(string platformName) : base(platformName)
    {
    }

    public UnsupportedOSPlatformAttribute(string platformName, string? message) : base(platformName) =>
        Message = message;

    public string? Message { get; }
}
