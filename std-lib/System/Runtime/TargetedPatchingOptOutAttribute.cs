namespace System.Runtime;

/// <summary>Asks that a method be inlined into other native images.</summary>
[AttributeUsage(AttributeTargets.Constructor | AttributeTargets.Method, Inherited = false)]
public sealed class TargetedPatchingOptOutAttribute(string reason) : Attribute
{
    public string Reason => reason;
}
