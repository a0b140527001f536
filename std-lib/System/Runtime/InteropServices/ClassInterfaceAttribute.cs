namespace System.Runtime.InteropServices;

/// <summary>Says which interface COM is given for a class itself.</summary>
[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Class, Inherited = false)]
public sealed class ClassInterfaceAttribute(ClassInterfaceType classInterfaceType) : Attribute
{
    public ClassInterfaceAttribute(short classInterfaceType) : this((ClassInterfaceType)classInterfaceType)
    {
    }

    public ClassInterfaceType Value => classInterfaceType;
}
