namespace System;

/// <summary>Tells which operating system this is.</summary>
public sealed class OperatingSystem
{
    private OperatingSystem()
    {
    }

    public static bool IsLinux() => true;

    public static bool IsWindows() => false;

    public static bool IsMacOS() => false;

    public static bool IsFreeBSD() => false;

    public static bool IsBrowser() => false;

    public static bool IsOSPlatform(string platform) => "Linux".Equals(platform, StringComparison.OrdinalIgnoreCase);
}
