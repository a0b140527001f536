namespace System.Runtime.CompilerServices;

/// <summary>The implementation flags of a method.</summary>
[Flags]
public enum MethodImplOptions
{
    Unmanaged = 0x4,
    NoInlining = 0x8,
    ForwardRef = 0x10,
    Synchronized = 0x20,
    NoOptimization = 0x40,
    PreserveSig = 0x80,
    AggressiveInlining = 0x100,
    AggressiveOptimization = 0x200,
    InternalCall = 0x1000,
    Async = 0x2000,
}
