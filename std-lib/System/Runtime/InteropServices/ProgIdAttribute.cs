namespace System.Runtime.InteropServices;

/// <summary>Gives a class its name in COM.</summary>
[AttributeUsage(AttributeTargets.Class, Inherited = false)]
public sealed class ProgIdAttribute(string progId) : Attribute
{
    public string Value => progId;
}
