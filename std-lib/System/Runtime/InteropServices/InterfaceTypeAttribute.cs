namespace System.Runtime.InteropServices;

/// <summary>Says which interface a COM interface extends.</summary>
[AttributeUsage(AttributeTargets.Interface, Inherited = false)]
public sealed class InterfaceTypeAttribute(ComInterfaceType interfaceType) : Attribute
{
    public InterfaceTypeAttribute(short interfaceType) : this((ComInterfaceType)interfaceType)
    {
    }

    public ComInterfaceType Value => interfaceType;
}
