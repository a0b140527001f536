namespace System.Text.Json.Serialization;

/// <summary>Writes the members of enums by name.</summary>
public class JsonStringEnumConverter(JsonNamingPolicy? namingPolicy = null, bool allowIntegerValues = true)
    : JsonConverterFactory
{
    public JsonStringEnumConverter() : this(null)
    {
    }

    public sealed override bool CanConvert(Type typeToConvert) => typeToConvert.IsEnum;

    public sealed override JsonConverter CreateConverter(Type typeToConvert, JsonSerializerOptions options) =>
        ConverterChoice.Make(typeof(EnumConverter<>), [typeToConvert], true, namingPolicy, allowIntegerValues);
}
