namespace System.Text.Json.Serialization;

/// <summary>A source of the contracts of some types.</summary>
public abstract class JsonSerializerContext
{
    protected JsonSerializerContext(JsonSerializerOptions? options) => Options = options ?? new();

    public JsonSerializerOptions Options { get; }

    protected abstract JsonSerializerOptions? GeneratedSerializerOptions { get; }

    public abstract Metadata.JsonTypeInfo? GetTypeInfo(Type type);
}
