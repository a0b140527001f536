namespace System.Runtime.InteropServices;

/// <summary>Binds a method to a function of a native library.</summary>
[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class DllImportAttribute : Attribute
{
    public string? EntryPoint;
    public CharSet CharSet;
    public CallingConvention CallingConvention;
    public bool SetLastError;
    public bool ExactSpelling;
    public bool PreserveSig;
    public bool BestFitMapping;
    public bool ThrowOnUnmappableChar;

    public DllImportAttribute(string dllName)
    {
        Value = dllName;
    }

    public string Value { get; }
}
