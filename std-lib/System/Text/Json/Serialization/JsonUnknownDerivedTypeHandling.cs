namespace System.Text.Json.Serialization;

/// <summary>How to write an object of a derived type that is not listed.</summary>
public enum JsonUnknownDerivedTypeHandling
{
    FailSerialization,
    FallBackToBaseType,
    FallBackToNearestAncestor,
}
