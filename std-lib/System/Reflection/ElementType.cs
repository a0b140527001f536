namespace System.Reflection;

/// <summary>
/// The codes by which constants and the arguments of attributes give their types (ECMA-335 II.23.1.16).
/// </summary>
internal enum ElementType : byte
{
    None = 0x00,
    Boolean = 0x02,
    String = 0x0e,
    Class = 0x12,
    Vector = 0x1d,
    Type = 0x50,
    Boxed = 0x51,
    Field = 0x53,
    Enum = 0x55,
}
