namespace System.Diagnostics.Contracts;

/// <summary>Marks code that changes nothing visible.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Constructor | AttributeTargets.Method
    | AttributeTargets.Property
    | AttributeTargets.Event
    | AttributeTargets.Parameter
    | AttributeTargets.Delegate)]
public sealed class PureAttribute : Attribute
{
}
