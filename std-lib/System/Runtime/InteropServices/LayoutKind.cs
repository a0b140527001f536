namespace System.Runtime.InteropServices;

/// <summary>The ways of laying out the fields of a type.</summary>
public enum LayoutKind
{
    Sequential = 0,
    Explicit = 2,
    Auto = 3,
}
