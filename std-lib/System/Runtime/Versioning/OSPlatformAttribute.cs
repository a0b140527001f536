namespace System.Runtime.Versioning;

/// <summary>Says something of one operating system.</summary>
public abstract class OSPlatformAttribute : Attribute
{
    private protected OSPlatformAttribute(string platformName) => PlatformName = platformName;

    public string PlatformName { get; }
}
