using System.IO;

namespace System.Text.Json;

/// <summary>Parsed JSON text.</summary>
public sealed class JsonDocument : IDisposable
{
    private JsonData _root;

    private JsonDocument(JsonData root)
    {
        _root = root;
    }

    public JsonElement RootElement => new(_root ?? throw new ObjectDisposedException(nameof(JsonDocument)));

    public static JsonDocument Parse(string json, JsonDocumentOptions options = default) =>
        new(JsonParser.Parse(json, options));

    public static JsonDocument Parse(ReadOnlyMemory<byte> utf8Json, JsonDocumentOptions options = default) =>
        Parse(Encoding.UTF8.GetString(utf8Json.Span), options);

    public static JsonDocument Parse(Stream utf8Json, JsonDocumentOptions options = default) =>
        Parse(new StreamReader(utf8Json).ReadToEnd(), options);

    public static JsonDocument ParseValue(ref Utf8JsonReader reader) => new(reader.TakeValue());

    public void WriteTo(Utf8JsonWriter writer) => RootElement.WriteTo(writer);

    public void Dispose() => _root = null;
}
