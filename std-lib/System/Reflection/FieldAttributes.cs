namespace System.Reflection;

/// <summary>The flags of a field definition (ECMA-335 II.23.1.5).</summary>
[Flags]
public enum FieldAttributes
{
    PrivateScope = 0,
    Private = 0x1,
    FamANDAssem = 0x2,
    Assembly = 0x3,
    Family = 0x4,
    FamORAssem = 0x5,
    Public = 0x6,
    FieldAccessMask = 0x7,
    Static = 0x10,
    InitOnly = 0x20,
    Literal = 0x40,
    NotSerialized = 0x80,
    HasFieldRVA = 0x100,
    SpecialName = 0x200,
    RTSpecialName = 0x400,
    HasFieldMarshal = 0x1000,
    PinvokeImpl = 0x2000,
    HasDefault = 0x8000,
    ReservedMask = 0x9500,
}
