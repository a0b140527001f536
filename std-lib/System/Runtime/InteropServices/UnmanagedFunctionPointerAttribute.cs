namespace System.Runtime.InteropServices;

/// <summary>Gives the convention by which native code calls a delegate.</summary>
[AttributeUsage(AttributeTargets.Delegate, Inherited = false)]
public sealed class UnmanagedFunctionPointerAttribute : Attribute
{
    public bool BestFitMapping;
    public CharSet CharSet;
    public bool SetLastError;
    public bool ThrowOnUnmappableChar;

    public UnmanagedFunctionPointerAttribute(CallingConvention callingConvention)
    {
        CallingConvention = callingConvention;
    }

    public CallingConvention CallingConvention { get; }
}
