namespace System.Reflection;

/// <summary>The flags of an assembly's identity (ECMA-335 II.23.1.2).</summary>
[Flags]
public enum AssemblyNameFlags
{
    None = 0,
    PublicKey = 0x1,
    Retargetable = 0x100,
    EnableJITcompileOptimizer = 0x4000,
    EnableJITcompileTracking = 0x8000,
}
