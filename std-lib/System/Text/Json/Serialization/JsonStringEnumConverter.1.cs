namespace System.Text.Json.Serialization;

/// <summary>Writes the members of one enum by name.</summary>
public class JsonStringEnumConverter<TEnum>(JsonNamingPolicy? namingPolicy = null, bool allowIntegerValues = true)
    : JsonConverterFactory where TEnum : struct, Enum
{
    public JsonStringEnumConverter() : this(null)
    {
    }

    public sealed override bool CanConvert(Type typeToConvert) => typeToConvert == typeof(TEnum);

    public sealed override JsonConverter CreateConverter(Type typeToConvert, JsonSerializerOptions options) =>
        new EnumConverter<TEnum>(true, namingPolicy, allowIntegerValues);
}
