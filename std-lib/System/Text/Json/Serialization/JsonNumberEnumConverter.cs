namespace System.Text.Json.Serialization;

/// <summary>Writes the members of one enum as numbers.</summary>
public sealed class JsonNumberEnumConverter<TEnum> : JsonConverterFactory where TEnum : struct, Enum
{
    public override bool CanConvert(Type typeToConvert) => typeToConvert == typeof(TEnum);

    public override JsonConverter? CreateConverter(Type typeToConvert, JsonSerializerOptions options) =>
        new EnumConverter<TEnum>(false, null, true);
}
