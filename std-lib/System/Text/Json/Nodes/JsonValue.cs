namespace System.Text.Json.Nodes;

/// <summary>A string, a number or a truth value in a tree of nodes.</summary>
public abstract class JsonValue : JsonNode
{
    private protected JsonValue()
    {
    }

    public static JsonValue Create<T>(T value, JsonNodeOptions? options = null) => Over(value);

    public static JsonValue Create(string value, JsonNodeOptions? options = null) => Over(value);

    public static JsonValue Create(bool value, JsonNodeOptions? options = null) => Over(value);

    public static JsonValue Create(int value, JsonNodeOptions? options = null) => Over(value);

    public static JsonValue Create(long value, JsonNodeOptions? options = null) => Over(value);

    public static JsonValue Create(double value, JsonNodeOptions? options = null) => Over(value);

    public static JsonValue Create(decimal value, JsonNodeOptions? options = null) => Over(value);

    public abstract bool TryGetValue<T>(out T value);

    internal static JsonValue Over(object value) => value == null ? null : new Held(value);

    private sealed class Held : JsonValue
    {
        private readonly object _value;

        public Held(object value)
        {
            _value = value;
        }

        private protected override JsonData Data => _value is JsonElement element ? element.Data : base.Data;

        public override void WriteTo(Utf8JsonWriter writer, JsonSerializerOptions options = null) =>
            JsonSerializer.Serialize(writer, _value, options);

        public override bool TryGetValue<T>(out T value)
        {
            value = _value is T exact ? exact : default;
            Type type = Nullable.GetUnderlyingType(typeof(T)) ?? typeof(T);
            return _value is T
                || (_value is JsonElement && Data.Kind == JsonScalars.KindFor(type, Data)
                    && JsonScalars.TryGet(Data, out value));
        }
    }
}
