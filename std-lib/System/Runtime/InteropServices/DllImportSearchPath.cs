namespace System.Runtime.InteropServices;

/// <summary>Where a native library is looked for. On Linux, only <see cref="AssemblyDirectory"/> matters.</summary>
[Flags]
public enum DllImportSearchPath
{
    LegacyBehavior = 0,
    AssemblyDirectory = 0x2,
    UseDllDirectoryForDependencies = 0x100,
    ApplicationDirectory = 0x200,
    UserDirectories = 0x400,
    System32 = 0x800,
    SafeDirectories = 0x1000,
}
