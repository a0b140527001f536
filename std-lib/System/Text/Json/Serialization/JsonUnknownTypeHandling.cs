namespace System.Text.Json.Serialization;

/// <summary>What a value declared as an object is read as.</summary>
public enum JsonUnknownTypeHandling
{
    JsonElement,
    JsonNode,
}
