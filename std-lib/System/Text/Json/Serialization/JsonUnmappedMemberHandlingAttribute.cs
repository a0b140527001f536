namespace System.Text.Json.Serialization;

/// <summary>Sets whether a type refuses properties that match no member.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Interface)]
public class JsonUnmappedMemberHandlingAttribute(JsonUnmappedMemberHandling unmappedMemberHandling) : JsonAttribute
{
    public JsonUnmappedMemberHandling UnmappedMemberHandling => unmappedMemberHandling;
}
