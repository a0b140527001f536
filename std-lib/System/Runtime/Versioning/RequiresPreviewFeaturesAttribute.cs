namespace System.Runtime.Versioning;

/// <summary>Marks a declaration that is in preview.</summary>
[AttributeUsage(
    AttributeTargets.Assembly | AttributeTargets.Module | AttributeTargets.Class | AttributeTargets.Struct
    | AttributeTargets.Enum | AttributeTargets.Constructor | AttributeTargets.Method | AttributeTargets.Property
    | AttributeTargets.Field | AttributeTargets.Event | AttributeTargets.Interface | AttributeTargets.Delegate,
    Inherited = false)]
public sealed class RequiresPreviewFeaturesAttribute(string? message) : Attribute
{
    public RequiresPreviewFeaturesAttribute() : this(null)
    {
    }

    public string? Message => message;

    public string? Url { get; set; }
}
