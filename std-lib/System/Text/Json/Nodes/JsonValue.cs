namespace System.Text.Json.Nodes;

/// <summary>A JSON value that is not a container: a parsed one, or any object to be serialized.</summary>
public abstract partial class JsonValue : JsonNode
{
    private JsonValue(JsonNodeOptions? options) : base(options)
    {
    }

    public abstract bool TryGetValue<T>([NotNullWhen(true)] out T? value);

    private static JsonValue Over(object value, JsonNodeOptions? options, JsonSerializerOptions serializing = null) =>
        value switch
    {
        null or JsonElement { ValueKind: JsonValueKind.Null } => null,
        JsonNode => throw new ArgumentException("A value cannot hold a node.", nameof(value)),
        JsonElement { ValueKind: JsonValueKind.Object or JsonValueKind.Array } =>
            throw new InvalidOperationException("A value cannot hold a JSON object or array."),
        JsonElement element => new Parsed(element, options),
        _ => new Held(value, options, serializing),
    };

    private sealed class Held(object held, JsonNodeOptions? nodeOptions, JsonSerializerOptions serializing)
        : JsonValue(nodeOptions)
    {
        public override bool TryGetValue<T>(out T value)
        {
            value = held is T typed ? typed : default;
            return held is T;
        }

        public override void WriteTo(Utf8JsonWriter writer, JsonSerializerOptions? options)
        {
            options = serializing ?? options ?? JsonSerializerOptions.Default;
            options.GetConverter(held.GetType()).WriteObject(writer, held, options);
        }

        private protected override JsonNode Copy() =>
            held is string or ValueType ? new Held(held, Options, serializing) : From(Element, Options);
    }

    private sealed class Parsed(JsonElement element, JsonNodeOptions? nodeOptions) : JsonValue(nodeOptions)
    {
        private protected override JsonElement Element => element;

        public override bool TryGetValue<T>(out T value)
        {
            object converted = element is T ? element : Convert(Nullable.GetUnderlyingType(typeof(T)) ?? typeof(T));
            value = converted is T typed ? typed : default;
            return converted is T;
        }

        public override void WriteTo(Utf8JsonWriter writer, JsonSerializerOptions? options) => element.WriteTo(writer);

        private protected override JsonNode Copy() => new Parsed(element, Options);

        private object Convert(Type type) => (element.ValueKind, Type.GetTypeCode(type)) switch
        {
            (JsonValueKind.True or JsonValueKind.False, _) => element.GetBoolean(),
            (JsonValueKind.String, TypeCode.String) => element.GetString(),
            (JsonValueKind.String, TypeCode.Char) when element.GetString() is [char only] => only,
            (JsonValueKind.String, TypeCode.DateTime) when element.TryGetDateTime(out DateTime time) => time,
            (JsonValueKind.String, _) when element.TryGetGuid(out Guid id) => id,
            (JsonValueKind.String, _) when element.TryGetDateTimeOffset(out DateTimeOffset time) => time,
            (JsonValueKind.Number, TypeCode.Byte) when element.TryGetByte(out byte number) => number,
            (JsonValueKind.Number, TypeCode.SByte) when element.TryGetSByte(out sbyte number) => number,
            (JsonValueKind.Number, TypeCode.Int16) when element.TryGetInt16(out short number) => number,
            (JsonValueKind.Number, TypeCode.UInt16) when element.TryGetUInt16(out ushort number) => number,
            (JsonValueKind.Number, TypeCode.Int32) when element.TryGetInt32(out int number) => number,
            (JsonValueKind.Number, TypeCode.UInt32) when element.TryGetUInt32(out uint number) => number,
            (JsonValueKind.Number, TypeCode.Int64) when element.TryGetInt64(out long number) => number,
            (JsonValueKind.Number, TypeCode.UInt64) when element.TryGetUInt64(out ulong number) => number,
            (JsonValueKind.Number, TypeCode.Single) when element.TryGetSingle(out float number) => number,
            (JsonValueKind.Number, TypeCode.Double) when element.TryGetDouble(out double number) => number,
            (JsonValueKind.Number, TypeCode.Decimal) when element.TryGetDecimal(out decimal number) => number,
            _ => null,
        };
    }
}
