namespace System.Runtime.InteropServices;

/// <summary>Describes the runtime and its host.</summary>
public static class RuntimeInformation
{
    public static string FrameworkDescription => "clr-lite";

    public static string OSDescription => "Linux";

    public static Architecture ProcessArchitecture => Architecture.X64;

    public static Architecture OSArchitecture => ProcessArchitecture;

    public static string RuntimeIdentifier => "linux-x64";

    public static bool IsOSPlatform(OSPlatform osPlatform) => OperatingSystem.IsOSPlatform(osPlatform.ToString());
}
