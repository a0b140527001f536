namespace System.Text.Json.Serialization;

/// <summary>Takes over how some types are written and read.</summary>
public abstract class JsonConverter
{
    private protected JsonConverter()
    {
    }

    public abstract bool CanConvert(Type typeToConvert);
}

/// <summary>Takes over how one type is written and read.</summary>
public abstract class JsonConverter<T> : JsonConverter, IContractSource
{
    protected internal JsonConverter()
    {
    }

    public override bool CanConvert(Type typeToConvert) => typeToConvert == typeof(T);

    public abstract T Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options);

    public abstract void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options);

    JsonContract IContractSource.CreateContract(Type type, JsonSerializerOptions options) => new Contract(this);

    private sealed class Contract : JsonContract
    {
        private readonly JsonConverter<T> _converter;

        public Contract(JsonConverter<T> converter)
        {
            _converter = converter;
        }

        protected override void Write(Utf8JsonWriter writer, object value) =>
            _converter.Write(writer, (T)value, Options);

        protected override object Read(JsonData data)
        {
            var reader = new Utf8JsonReader(data);
            reader.Read();
            try
            {
                return _converter.Read(ref reader, Type, Options);
            }
            catch (JsonException failure)
            {
                failure.Path ??= data.Path;
                throw;
            }
        }
    }
}
