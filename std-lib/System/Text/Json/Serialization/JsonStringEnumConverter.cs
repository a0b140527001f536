namespace System.Text.Json.Serialization;

/// <summary>Writes the members of enums by name.</summary>
public class JsonStringEnumConverter : JsonConverterFactory
{
    private readonly EnumNames _converter;

    public JsonStringEnumConverter() : this(null)
    {
    }

    public JsonStringEnumConverter(JsonNamingPolicy namingPolicy = null, bool allowIntegerValues = true)
    {
        _converter = new EnumNames(namingPolicy, allowIntegerValues);
    }

    public sealed override bool CanConvert(Type typeToConvert) => typeToConvert.IsEnum;

    public sealed override JsonConverter CreateConverter(Type typeToConvert, JsonSerializerOptions options) =>
        _converter;
}

/// <summary>Writes the members of one enum by name.</summary>
public class JsonStringEnumConverter<TEnum> : JsonConverterFactory where TEnum : struct, Enum
{
    private readonly EnumNames _converter;

    public JsonStringEnumConverter() : this(null)
    {
    }

    public JsonStringEnumConverter(JsonNamingPolicy namingPolicy = null, bool allowIntegerValues = true)
    {
        _converter = new EnumNames(namingPolicy, allowIntegerValues);
    }

    public sealed override bool CanConvert(Type typeToConvert) => typeToConvert == typeof(TEnum);

    public sealed override JsonConverter CreateConverter(Type typeToConvert, JsonSerializerOptions options) =>
        _converter;
}
