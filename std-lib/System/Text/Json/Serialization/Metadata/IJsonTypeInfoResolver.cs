namespace System.Text.Json.Serialization.Metadata;

/// <summary>Says which types can be serialized.</summary>
public interface IJsonTypeInfoResolver
{
    JsonTypeInfo? GetTypeInfo(Type type, JsonSerializerOptions options);
}
