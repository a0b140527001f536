namespace System.Text.Json.Serialization;

/// <summary>Sets whether the numbers of a type or a member may stand in quotes.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Property | AttributeTargets.Field)]
public sealed class JsonNumberHandlingAttribute(JsonNumberHandling handling) : JsonAttribute
{
    public JsonNumberHandling Handling => handling;
}
