namespace System.Runtime.InteropServices;

/// <summary>Says how a value is passed to native code.</summary>
[AttributeUsage(AttributeTargets.Field | AttributeTargets.Parameter | AttributeTargets.ReturnValue, Inherited = false)]
public sealed class MarshalAsAttribute : Attribute
{
    public UnmanagedType ArraySubType;
    public short SizeParamIndex;
    public int SizeConst;
    public int IidParameterIndex;
    public string? MarshalType;
    public Type? MarshalTypeRef;
    public string? MarshalCookie;

    public MarshalAsAttribute(UnmanagedType unmanagedType)
    {
        Value = unmanagedType;
    }

    public MarshalAsAttribute(short unmanagedType) : this((UnmanagedType)unmanagedType)
    {
    }

    public UnmanagedType Value { get; }
}
