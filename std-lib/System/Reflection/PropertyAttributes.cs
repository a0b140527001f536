namespace System.Reflection;

/// <summary>The flags of a property (ECMA-335 II.23.1.14).</summary>
[Flags]
public enum PropertyAttributes
{
    None = 0,
    SpecialName = 0x200,
    RTSpecialName = 0x400,
    HasDefault = 0x1000,
}
