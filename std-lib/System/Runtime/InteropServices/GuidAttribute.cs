namespace System.Runtime.InteropServices;

/// <summary>Gives a type or an assembly its GUID.</summary>
[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum
    | AttributeTargets.Interface
    | AttributeTargets.Delegate, Inherited = false)]
public sealed class GuidAttribute : Attribute
{
    public GuidAttribute(string guid)
    {
        Value = guid;
    }

    public string Value { get; }
}
