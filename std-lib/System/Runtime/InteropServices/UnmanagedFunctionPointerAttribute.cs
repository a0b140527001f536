namespace System.Runtime.InteropServices;

/// <summary>Gives the convention by which native code calls a delegate.</summary>
[AttributeUsage(AttributeTargets.Delegate, Inherited = false)]
public sealed class UnmanagedFunctionPointerAttribute : Attribute
{
    public CharSet CharSet;
    public bool SetLastError;

    public UnmanagedFunctionPointerAttribute(CallingConvention callingConvention)
    {
        CallingConvention = callingConvention;
    }

    public CallingConvention CallingConvention { get; }
}
