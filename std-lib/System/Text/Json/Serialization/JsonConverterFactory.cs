namespace System.Text.Json.Serialization;

/// <summary>Makes a converter for each of a family of types.</summary>
public abstract class JsonConverterFactory : JsonConverter
{
    public abstract JsonConverter CreateConverter(Type typeToConvert, JsonSerializerOptions options);

    internal override JsonContract CreateContract(Type type, JsonSerializerOptions options) =>
        CreateConverter(type, options).CreateContract(type, options);
}
