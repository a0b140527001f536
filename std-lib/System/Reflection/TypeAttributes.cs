namespace System.Reflection;

/// <summary>The flags of a type definition (ECMA-335 II.23.1.15).</summary>
[Flags]
public enum TypeAttributes
{
    NotPublic = 0,
    AutoLayout = 0,
    AnsiClass = 0,
    Class = 0,
    Public = 0x1,
    NestedPublic = 0x2,
    NestedPrivate = 0x3,
    NestedFamily = 0x4,
    NestedAssembly = 0x5,
    NestedFamANDAssem = 0x6,
    VisibilityMask = 0x7,
    NestedFamORAssem = 0x7,
    SequentialLayout = 0x8,
    ExplicitLayout = 0x10,
    LayoutMask = 0x18,
    Interface = 0x20,
    ClassSemanticsMask = 0x20,
    Abstract = 0x80,
    Sealed = 0x100,
    SpecialName = 0x400,
    RTSpecialName = 0x800,
    Import = 0x1000,
    Serializable = 0x2000,
    WindowsRuntime = 0x4000,
    UnicodeClass = 0x10000,
    AutoClass = 0x20000,
    StringFormatMask = 0x30000,
    CustomFormatClass = 0x30000,
    HasSecurity = 0x40000,
    ReservedMask = 0x40800,
    BeforeFieldInit = 0x100000,
    CustomFormatMask = 0xC00000,
}
