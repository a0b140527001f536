namespace System.Text.Json.Serialization;

/// <summary>Makes converters for a family of types.</summary>
public abstract class JsonConverterFactory : JsonConverter
{
    protected JsonConverterFactory()
    {
    }

    public sealed override Type? Type => null;

    public abstract JsonConverter? CreateConverter(Type typeToConvert, JsonSerializerOptions options);

    internal sealed override void WriteObject(Utf8JsonWriter writer, object value, JsonSerializerOptions options) =>
        throw new Diagnostics.UnreachableException();

    internal sealed override object ReadObject(ref Utf8JsonReader reader, JsonSerializerOptions options) =>
        throw new Diagnostics.UnreachableException();
}
