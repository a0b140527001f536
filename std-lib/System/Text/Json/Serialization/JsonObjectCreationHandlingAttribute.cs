namespace System.Text.Json.Serialization;

/// <summary>Sets whether reading replaces a collection or adds to it.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Interface
    | AttributeTargets.Property | AttributeTargets.Field)]
public sealed class JsonObjectCreationHandlingAttribute(JsonObjectCreationHandling handling) : JsonAttribute
{
    public JsonObjectCreationHandling Handling => handling;
}
