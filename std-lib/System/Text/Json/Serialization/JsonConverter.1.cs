namespace System.Text.Json.Serialization;

/// <summary>Writes and reads the JSON of one type.</summary>
public abstract class JsonConverter<T> : JsonConverter
{
    protected internal JsonConverter()
    {
    }

    public sealed override Type Type => typeof(T);

    public virtual bool HandleNull => false;

    public override bool CanConvert(Type typeToConvert) => typeToConvert == typeof(T);

    public abstract T? Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options);

    public abstract void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options);

    public virtual T ReadAsPropertyName(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
        ForKeys(options).ReadAsPropertyName(ref reader, typeToConvert, options);

    public virtual void WriteAsPropertyName(
        Utf8JsonWriter writer, [DisallowNull] T value, JsonSerializerOptions options) =>
        ForKeys(options).WriteAsPropertyName(writer, value, options);

    internal void WriteValue(Utf8JsonWriter writer, T value, JsonSerializerOptions options)
    {
        if (value == null && !HandleNull)
            writer.WriteNullValue();
        else
            Write(writer, value, options);
    }

    internal T ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options)
    {
        JsonTokenType first = reader.TokenType;
        if (first == JsonTokenType.Null && default(T) == null && !HandleNull)
            return default;

        int depth = reader.CurrentDepth;
        T value = Read(ref reader, typeof(T), options);
        JsonTokenType last = first is JsonTokenType.StartObject or JsonTokenType.StartArray ? first + 1 : first;
        return reader.CurrentDepth == depth && reader.TokenType == last
            ? value
            : throw JsonException.Unplaced($"The converter {GetType()} read too much or too little.");
    }

    internal sealed override void WriteObject(Utf8JsonWriter writer, object value, JsonSerializerOptions options) =>
        WriteValue(writer, (T)value, options);

    internal sealed override object ReadObject(ref Utf8JsonReader reader, JsonSerializerOptions options) =>
        ReadValue(ref reader, options);

    private protected static JsonException Unfit() =>
        JsonException.Unplaced($"The JSON value is not of type {typeof(T)}.");

    private JsonConverter<T> ForKeys(JsonSerializerOptions options) =>
        ConverterChoice.Scalar(typeof(T)) is JsonConverter<T> builtin && builtin.GetType() != GetType()
            ? builtin
            : throw new NotSupportedException($"{typeof(T)} cannot be the key of a JSON object.");
}
