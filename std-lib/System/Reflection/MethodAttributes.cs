namespace System.Reflection;

/// <summary>The flags of a method definition (ECMA-335 II.23.1.10).</summary>
[Flags]
public enum MethodAttributes
{
    PrivateScope = 0,
    ReuseSlot = 0,
    Private = 0x1,
    FamANDAssem = 0x2,
    Assembly = 0x3,
    Family = 0x4,
    FamORAssem = 0x5,
    Public = 0x6,
    MemberAccessMask = 0x7,
    UnmanagedExport = 0x8,
    Static = 0x10,
    Final = 0x20,
    Virtual = 0x40,
    HideBySig = 0x80,
    NewSlot = 0x100,
    VtableLayoutMask = 0x100,
    CheckAccessOnOverride = 0x200,
    Abstract = 0x400,
    SpecialName = 0x800,
    RTSpecialName = 0x1000,
    PinvokeImpl = 0x2000,
    HasSecurity = 0x4000,
    RequireSecObject = 0x8000,
    ReservedMask = 0xD000,
}
