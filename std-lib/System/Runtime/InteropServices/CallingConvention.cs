namespace System.Runtime.InteropServices;

/// <summary>The conventions by which native functions are called.</summary>
public enum CallingConvention
{
    Winapi = 1,
    Cdecl,
    StdCall,
    ThisCall,
    FastCall,
}
