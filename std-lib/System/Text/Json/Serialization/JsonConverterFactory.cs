namespace System.Text.Json.Serialization;

/// <summary>Makes a converter for each of a family of types.</summary>
public abstract class JsonConverterFactory : JsonConverter, IContractSource
{
    public abstract JsonConverter CreateConverter(Type typeToConvert, JsonSerializerOptions options);

    JsonContract IContractSource.CreateContract(Type type, JsonSerializerOptions options) =>
        ((IContractSource)CreateConverter(type, options)).CreateContract(type, options);
}
