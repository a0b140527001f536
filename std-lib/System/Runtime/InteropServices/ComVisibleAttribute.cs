namespace System.Runtime.InteropServices;

/// <summary>Says whether COM sees a declaration.</summary>
[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum
    | AttributeTargets.Interface
    | AttributeTargets.Delegate
    | AttributeTargets.Method
    | AttributeTargets.Property
    | AttributeTargets.Field, Inherited = false)]
public sealed class ComVisibleAttribute : Attribute
{
    public ComVisibleAttribute(bool visibility)
    {
        Value = visibility;
    }

    public bool Value { get; }
}
