namespace System.Text.Json.Serialization;

/// <summary>Names the property that tells derived types apart.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Interface, Inherited = false)]
public sealed class JsonPolymorphicAttribute : JsonAttribute
{
    public string TypeDiscriminatorPropertyName { get; set; }
}
