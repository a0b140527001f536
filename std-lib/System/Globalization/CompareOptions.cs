namespace System.Globalization;

/// <summary>How text is compared.</summary>
[Flags]
public enum CompareOptions
{
    None = 0,
    IgnoreCase = 0x1,
    IgnoreNonSpace = 0x2,
    IgnoreSymbols = 0x4,
    OrdinalIgnoreCase = 0x10000000,
    Ordinal = 0x40000000,
}
