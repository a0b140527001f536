namespace System.Runtime.InteropServices;

/// <summary>Says where native libraries are looked for.</summary>
[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Method, Inherited = false)]
public sealed class DefaultDllImportSearchPathsAttribute(DllImportSearchPath paths) : Attribute
{
    public DllImportSearchPath Paths => paths;
}
