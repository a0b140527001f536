namespace System.Reflection;

/// <summary>The flags of a parameter (ECMA-335 II.23.1.13).</summary>
[Flags]
public enum ParameterAttributes
{
    None = 0,
    In = 0x1,
    Out = 0x2,
    Lcid = 0x4,
    Retval = 0x8,
    Optional = 0x10,
    HasDefault = 0x1000,
    HasFieldMarshal = 0x2000,
    Reserved3 = 0x4000,
    Reserved4 = 0x8000,
    ReservedMask = 0xF000,
}
