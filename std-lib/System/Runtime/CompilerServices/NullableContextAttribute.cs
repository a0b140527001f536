namespace System.Runtime.CompilerServices;

/// <summary>Gives the default nullability of the references in a declaration.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Method | AttributeTargets.Interface
    | AttributeTargets.Delegate, Inherited = false)]
public sealed class NullableContextAttribute : Attribute
{
    public readonly byte Flag;

    public NullableContextAttribute(byte value)
    {
        Flag = value;
    }
}
