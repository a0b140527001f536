namespace System.Text.Json.Serialization;

/// <summary>Names the property that tells derived types apart.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Interface, Inherited = false)]
public sealed class JsonPolymorphicAttribute : JsonAttribute
{
    public string? TypeDiscriminatorPropertyName { get; set; }

    public bool IgnoreUnrecognizedTypeDiscriminators { get; set; }

    public JsonUnknownDerivedTypeHandling UnknownDerivedTypeHandling { get; set; }
}
