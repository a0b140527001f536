using System.Linq;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;

namespace System.Text.Json;

/// <summary>How one type is written and read under one set of options.</summary>
internal abstract class JsonContract
{
    public Type Type { get; private set; }

    public JsonSerializerOptions Options { get; private set; }

    public static JsonContract Create(Type type, JsonSerializerOptions options, JsonConverter converter = null)
    {
        Type underlying = Nullable.GetUnderlyingType(type) ?? type;
        converter ??= options.Converters.FirstOrDefault(candidate => candidate.CanConvert(underlying))
            ?? JsonConverterAttribute.On(underlying);
        JsonContract contract = ((IContractSource)converter)?.CreateContract(underlying, options) ?? Choose(underlying);
        contract.Type = underlying;
        contract.Options = options;
        contract.IsNullable = underlying != type || !type.IsValueType;
        return contract;
    }

    private bool IsNullable { get; set; }

    public void WriteOrNull(Utf8JsonWriter writer, object value)
    {
        if (writer.CurrentDepth > (Options.MaxDepth > 0 ? Options.MaxDepth : JsonParser.DefaultMaxDepth))
            throw new JsonException("The objects are nested too deeply, or form a cycle.");
        if (value == null)
            writer.WriteNullValue();
        else
            Write(writer, value);
    }

    public object ReadOrNull(JsonData data) =>
        data.Kind == JsonValueKind.Null && IsNullable
            ? null
            : Read(data) ?? throw data.Fail("The JSON value is not of type " + Type + ".");

    protected abstract void Write(Utf8JsonWriter writer, object value);

    /// <summary>The value, or null if the JSON does not suit the type.</summary>
    protected abstract object Read(JsonData data);

    private static JsonContract Choose(Type type)
    {
        if (JsonScalars.IsScalar(type))
            return new Scalar();
        if (type == typeof(object) || type == typeof(JsonElement) || typeof(JsonNode).IsAssignableFrom(type))
            return new Untyped();

        Type sequence = type.GetInterfaces()
            .Prepend(type)
            .FirstOrDefault(face => face.IsGenericType && face.GetGenericTypeDefinition() == typeof(IEnumerable<>));
        if (sequence == null)
            return new ObjectContract();

        Type item = sequence.GetGenericArguments()[0];
        bool hasPairs = item.IsGenericType && item.GetGenericTypeDefinition() == typeof(KeyValuePair<,>);
        bool isDictionary = hasPairs
            && (type.Name.Contains("Dictionary")
                || typeof(IDictionary<,>).MakeGenericType(item.GetGenericArguments()).IsAssignableFrom(type));
        return (JsonContract)Activator.CreateInstance(
            isDictionary
                ? typeof(DictionaryContract<,>).MakeGenericType(item.GetGenericArguments())
                : typeof(SequenceContract<>).MakeGenericType(item));
    }

    private sealed class Scalar : JsonContract
    {
        private Type Stored => Type.IsEnum ? Enum.GetUnderlyingType(Type) : Type;

        protected override void Write(Utf8JsonWriter writer, object value)
        {
            value = Type.IsEnum ? Convert.ChangeType(value, Stored) : value;
            bool quotes = (Options.NumberHandling & JsonNumberHandling.WriteAsString) != 0
                && JsonScalars.IsNumber(Type);
            writer.WriteScalar(quotes ? JsonScalars.ToText(value) : value);
        }

        protected override object Read(JsonData data)
        {
            bool isQuoted = data.Kind == JsonValueKind.String && JsonScalars.IsNumber(Type)
                && (Options.NumberHandling & JsonNumberHandling.AllowReadingFromString) != 0;
            return isQuoted || data.Kind == JsonScalars.KindFor(Stored, data)
                ? JsonScalars.FromText(data.Text ?? data.Raw, Type)
                : null;
        }
    }

    private sealed class Untyped : JsonContract
    {
        protected override void Write(Utf8JsonWriter writer, object value)
        {
            if (value is JsonElement element)
                element.WriteTo(writer);
            else if (value is JsonNode node)
                node.WriteTo(writer);
            else if (value.GetType() == typeof(object))
                writer.WriteRawValue("{}");
            else
                Options.ContractOf(value.GetType()).Write(writer, value);
        }

        protected override object Read(JsonData data)
        {
            object value = Type.IsAssignableFrom(typeof(JsonElement))
                ? new JsonElement(data)
                : (object)JsonNode.From(data);
            return Type.IsInstanceOfType(value) ? value : null;
        }
    }
}
