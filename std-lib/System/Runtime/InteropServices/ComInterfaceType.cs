namespace System.Runtime.InteropServices;

/// <summary>Which methods come before those of a COM interface in its table.</summary>
public enum ComInterfaceType
{
    InterfaceIsDual,
    InterfaceIsIUnknown,
    InterfaceIsIDispatch,
    InterfaceIsIInspectable,
}
