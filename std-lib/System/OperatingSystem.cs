namespace System;

/// <summary>Tells which operating system this is.</summary>
public sealed class OperatingSystem : ICloneable
{
    public OperatingSystem(PlatformID platform, Version version) =>
        (Platform, Version) = (platform, version ?? throw new ArgumentNullException(nameof(version)));

    public PlatformID Platform { get; }

    public Version Version { get; }

    public string ServicePack => "";

    public string VersionString => $"{Platform} {Version}";

    public static bool IsLinux() => true;

    public static bool IsWindows() => false;

    public static bool IsMacOS() => false;

    public static bool IsFreeBSD() => false;

    public static bool IsBrowser() => false;

    public static bool IsOSPlatform(string platform) => "Linux".Equals(platform, StringComparison.OrdinalIgnoreCase);

    public object Clone() => new OperatingSystem(Platform, Version);

    public override string ToString() => VersionString;

    public static bool IsAndroid() => false;

    public static bool IsIOS() => false;

    public static bool IsMacCatalyst() => false;

    public static bool IsTvOS() => false;

    public static bool IsWasi() => false;

    public static bool IsWatchOS() => false;

    public static bool IsAndroidVersionAtLeast(int major, int minor = 0, int build = 0, int revision = 0) => false;

    public static bool IsFreeBSDVersionAtLeast(int major, int minor = 0, int build = 0, int revision = 0) => false;

    public static bool IsIOSVersionAtLeast(int major, int minor = 0, int build = 0) => false;

    public static bool IsMacCatalystVersionAtLeast(int major, int minor = 0, int build = 0) => false;

    public static bool IsMacOSVersionAtLeast(int major, int minor = 0, int build = 0) => false;

    public static bool IsTvOSVersionAtLeast(int major, int minor = 0, int build = 0) => false;

    public static bool IsWatchOSVersionAtLeast(int major, int minor = 0, int build = 0) => false;

    public static bool IsWindowsVersionAtLeast(int major, int minor = 0, int build = 0, int revision = 0) => false;

    public static bool IsOSPlatformVersionAtLeast(
        string platform, int major, int minor = 0, int build = 0, int revision = 0) =>
        IsOSPlatform(platform) && Environment.OSVersion.Version >= new Version(major, minor, build, revision);
}
