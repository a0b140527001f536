namespace System.Diagnostics.CodeAnalysis;

/// <summary>Marks a test that is true only where a feature is available.</summary>
[AttributeUsage(AttributeTargets.Property, AllowMultiple = true, Inherited = false)]
public sealed class FeatureGuardAttribute(Type featureType) : Attribute
{
    public Type FeatureType => featureType;
}
