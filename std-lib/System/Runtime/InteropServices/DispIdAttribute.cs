namespace System.Runtime.InteropServices;

/// <summary>Gives a member its number in <c>IDispatch</c>.</summary>
[AttributeUsage(AttributeTargets.Method | AttributeTargets.Property | AttributeTargets.Field
    | AttributeTargets.Event, Inherited = false)]
public sealed class DispIdAttribute(int dispId) : Attribute
{
    public int Value => dispId;
}
