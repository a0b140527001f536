namespace System.Runtime.CompilerServices;

/// <summary>Records the element names of the tuples in a type.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Property | AttributeTargets.Field
    | AttributeTargets.Event
    | AttributeTargets.Parameter
    | AttributeTargets.ReturnValue)]
public sealed class TupleElementNamesAttribute : Attribute
{
    public TupleElementNamesAttribute(string?[] transformNames)
    {
        TransformNames = transformNames;
    }

    public IList<string?> TransformNames { get; }
}
