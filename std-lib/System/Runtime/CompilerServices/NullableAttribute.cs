namespace System.Runtime.CompilerServices;

/// <summary>Records the nullability of each reference in a type.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Property | AttributeTargets.Field | AttributeTargets.Event
    | AttributeTargets.Parameter
    | AttributeTargets.ReturnValue
    | AttributeTargets.GenericParameter, Inherited = false)]
public sealed class NullableAttribute : Attribute
{
    public readonly byte[] NullableFlags;

    public NullableAttribute(byte value)
    {
        NullableFlags = new[] { value };
    }

    public NullableAttribute(byte[] value)
    {
        NullableFlags = value;
    }
}
