namespace System.Runtime.InteropServices;

/// <summary>Binds a method to a function of a native library.</summary>
[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class DllImportAttribute : Attribute
{
    public string? EntryPoint;
    public CharSet CharSet;
    public bool ExactSpelling;
    public bool SetLastError;
    public bool PreserveSig;
    public CallingConvention CallingConvention;
    public bool BestFitMapping;
    public bool ThrowOnUnmappableChar;

    public DllImportAttribute(string dllName)
    {
        Value = dllName;
    }

    public string Value { get; }
}
