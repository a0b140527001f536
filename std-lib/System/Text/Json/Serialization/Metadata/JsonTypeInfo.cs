namespace System.Text.Json.Serialization.Metadata;

/// <summary>A type, with the options under which it is serialized.</summary>
public abstract class JsonTypeInfo
{
    private protected JsonTypeInfo(Type type, JsonSerializerOptions options) => (Type, Options) = (type, options);

    public Type Type { get; }

    public JsonSerializerOptions Options { get; }

    public JsonConverter Converter => Options.GetConverter(Type);

    public static JsonTypeInfo<T> CreateJsonTypeInfo<T>(JsonSerializerOptions options) => new(options);

    public static JsonTypeInfo CreateJsonTypeInfo(Type type, JsonSerializerOptions options) =>
        (JsonTypeInfo)Activator.CreateOwn(typeof(JsonTypeInfo<>).MakeGenericType(type), options);
}
