namespace System.Runtime.InteropServices;

/// <summary>Gives the convention of an imported function. On x86-64 Linux there is only one.</summary>
[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class UnmanagedCallConvAttribute : Attribute
{
    public Type[]? CallConvs;
}
