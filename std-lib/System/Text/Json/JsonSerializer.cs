using System.IO;
using System.Text.Json.Nodes;
using System.Threading;
using System.Threading.Tasks;

namespace System.Text.Json;

/// <summary>Turns objects into JSON and back.</summary>
public static class JsonSerializer
{
    public static string Serialize<TValue>(TValue value, JsonSerializerOptions options = null) =>
        Serialize(value, typeof(TValue), options);

    public static string Serialize(object value, Type inputType, JsonSerializerOptions options = null)
    {
        options ??= JsonSerializerOptions.Default;
        var writer = new Utf8JsonWriter(options.ForWriter);
        options.ContractOf(inputType).WriteOrNull(writer, value);
        return writer.Pending.ToString();
    }

    public static void Serialize<TValue>(Utf8JsonWriter writer, TValue value, JsonSerializerOptions options = null)
    {
        ContractOf(typeof(TValue), options).WriteOrNull(writer, value);
        writer.Flush();
    }

    public static void Serialize<TValue>(Stream utf8Json, TValue value, JsonSerializerOptions options = null) =>
        utf8Json.Write(SerializeToUtf8Bytes(value, options));

    public static byte[] SerializeToUtf8Bytes<TValue>(TValue value, JsonSerializerOptions options = null) =>
        Encoding.UTF8.GetBytes(Serialize(value, options));

    public static JsonDocument SerializeToDocument<TValue>(TValue value, JsonSerializerOptions options = null) =>
        JsonDocument.Parse(Serialize(value, options));

    public static JsonElement SerializeToElement<TValue>(TValue value, JsonSerializerOptions options = null) =>
        SerializeToDocument(value, options).RootElement;

    public static JsonNode SerializeToNode<TValue>(TValue value, JsonSerializerOptions options = null) =>
        JsonNode.Parse(Serialize(value, options));

    public static TValue Deserialize<TValue>(string json, JsonSerializerOptions options = null) =>
        (TValue)Deserialize(json, typeof(TValue), options);

    public static object Deserialize(string json, Type returnType, JsonSerializerOptions options = null) =>
        ContractOf(returnType, options).ReadOrNull(JsonParser.Parse(json, options?.ForDocument ?? default));

    public static TValue Deserialize<TValue>(ReadOnlySpan<byte> utf8Json, JsonSerializerOptions options = null) =>
        Deserialize<TValue>(Encoding.UTF8.GetString(utf8Json), options);

    public static TValue Deserialize<TValue>(Stream utf8Json, JsonSerializerOptions options = null) =>
        Deserialize<TValue>(new StreamReader(utf8Json).ReadToEnd(), options);

    public static TValue Deserialize<TValue>(ref Utf8JsonReader reader, JsonSerializerOptions options = null) =>
        new JsonElement(reader.TakeValue()).Deserialize<TValue>(options);

    public static TValue Deserialize<TValue>(this JsonElement element, JsonSerializerOptions options = null) =>
        (TValue)ContractOf(typeof(TValue), options).ReadOrNull(element.Data);

    public static TValue Deserialize<TValue>(this JsonDocument document, JsonSerializerOptions options = null) =>
        document.RootElement.Deserialize<TValue>(options);

    public static TValue Deserialize<TValue>(this JsonNode node, JsonSerializerOptions options = null) =>
        Deserialize<TValue>(node?.ToJsonString() ?? "null", options);

    public static Task SerializeAsync<TValue>(
        Stream utf8Json,
        TValue value,
        JsonSerializerOptions options = null,
        CancellationToken cancellationToken = default) =>
        Completed.Run(() => Serialize(utf8Json, value, options), cancellationToken);

    public static ValueTask<TValue> DeserializeAsync<TValue>(
        Stream utf8Json, JsonSerializerOptions options = null, CancellationToken cancellationToken = default) =>
        new(Completed.Run(() => Deserialize<TValue>(utf8Json, options), cancellationToken));

    private static JsonContract ContractOf(Type type, JsonSerializerOptions options) =>
        (options ?? JsonSerializerOptions.Default).ContractOf(type);
}
