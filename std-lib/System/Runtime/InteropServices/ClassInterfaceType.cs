namespace System.Runtime.InteropServices;

/// <summary>Which interface COM is given for a class itself.</summary>
public enum ClassInterfaceType
{
    None,
    AutoDispatch,
    AutoDual,
}
