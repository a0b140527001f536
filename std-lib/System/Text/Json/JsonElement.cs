using System.Linq;

namespace System.Text.Json;

/// <summary>A value in a JSON document.</summary>
public readonly partial struct JsonElement
{
    private readonly JsonDocument _document;
    private readonly int _row;

    internal JsonElement(JsonDocument document, int row) => (_document, _row) = (document, row);

    public JsonValueKind ValueKind => _document?.Rows[_row].Type switch
    {
        null => JsonValueKind.Undefined,
        JsonTokenType.StartObject => JsonValueKind.Object,
        JsonTokenType.StartArray => JsonValueKind.Array,
        JsonTokenType.Number => JsonValueKind.Number,
        JsonTokenType.True => JsonValueKind.True,
        JsonTokenType.False => JsonValueKind.False,
        JsonTokenType.Null => JsonValueKind.Null,
        _ => JsonValueKind.String,
    };

    /// <summary>The name of the property that this is the value of.</summary>
    internal JsonElement Before => new(_document, _row - 1);

    internal string WithName => _document?.PairAt(_row - 1) ?? "";

    internal ReadOnlySpan<byte> Raw => Document.RawAt(_row);

    private JsonDocument Document => _document ?? throw new InvalidOperationException("The JSON element is undefined.");

    private JsonToken Token => Document.TokenAt(_row);

    public JsonElement this[int index]
    {
        get
        {
            JsonDocument.Row array = Expect(JsonTokenType.StartArray);
            if ((uint)index >= (uint)array.Count)
                Throw.IndexOutOfRange();
            if (array.Size == array.Count + 1)
                return new(_document, _row + 1 + index);

            int row = _row + 1;
            for (JsonDocument.Row[] rows = _document.Rows; index > 0; index--)
                row += rows[row].Size;

            return new(_document, row);
        }
    }

    public static JsonElement Parse(string json, JsonDocumentOptions options = default) =>
        JsonDocument.Parse(json, options).RootElement;

    public static JsonElement Parse(ReadOnlySpan<char> json, JsonDocumentOptions options = default) =>
        JsonDocument.Parse(JsonText.Encode(json), options).RootElement;

    public static JsonElement Parse(ReadOnlySpan<byte> utf8Json, JsonDocumentOptions options = default) =>
        JsonDocument.Parse(utf8Json.ToArray(), options).RootElement;

    public static JsonElement ParseValue(ref Utf8JsonReader reader) => JsonDocument.ParseValue(ref reader).RootElement;

    public static bool TryParseValue(ref Utf8JsonReader reader, [NotNullWhen(true)] out JsonElement? element)
    {
        element = JsonDocument.TryParseValue(ref reader, out JsonDocument document) ? document.RootElement : null;
        return element != null;
    }

    public static bool DeepEquals(JsonElement element1, JsonElement element2) =>
        element1.ValueKind == element2.ValueKind && element1.ValueKind switch
    {
        JsonValueKind.Object =>
            element1.GetPropertyCount() == element2.GetPropertyCount()
                && element1.ByName().Zip(element2.ByName())
                    .All(
                        pair => pair.First.Name == pair.Second.Name && DeepEquals(pair.First.Value, pair.Second.Value)),
        JsonValueKind.Array =>
            element1.GetArrayLength() == element2.GetArrayLength()
                && element1.EnumerateArray().Zip(element2.EnumerateArray(), DeepEquals).All(same => same),
        JsonValueKind.String => element1.GetString() == element2.GetString(),
        JsonValueKind.Number => element1.Normalised() == element2.Normalised(),
            _ => true,
    };

    public int GetArrayLength() => Expect(JsonTokenType.StartArray).Count;

    public int GetPropertyCount() => Expect(JsonTokenType.StartObject).Count;

    public ArrayEnumerator EnumerateArray() => new(new Cursor(this, Expect(JsonTokenType.StartArray).Size));

    public ObjectEnumerator EnumerateObject() => new(new Cursor(this, Expect(JsonTokenType.StartObject).Size));

    public JsonElement GetProperty(string propertyName) =>
        GetProperty(Require.Text(propertyName, nameof(propertyName)));

    public JsonElement GetProperty(ReadOnlySpan<char> propertyName) =>
        TryGetProperty(propertyName, out JsonElement value)
            ? value
            : throw new KeyNotFoundException($"The JSON object has no property '{propertyName}'.");

    public JsonElement GetProperty(ReadOnlySpan<byte> utf8PropertyName) =>
        GetProperty(Encoding.UTF8.GetString(utf8PropertyName));

    public bool TryGetProperty(string propertyName, out JsonElement value) =>
        TryGetProperty(Require.Text(propertyName, nameof(propertyName)), out value);

    public bool TryGetProperty(ReadOnlySpan<char> propertyName, out JsonElement value) =>
        TryGetProperty(JsonText.Encode(propertyName), out value);

    public bool TryGetProperty(ReadOnlySpan<byte> utf8PropertyName, out JsonElement value)
    {
        value = default;
        int end = _row + Expect(JsonTokenType.StartObject).Size;
        JsonDocument.Row[] rows = _document.Rows;
        // Of repeated names the last counts.
        for (int name = _row + 1; name < end; name += 1 + rows[name + 1].Size)
        {
            bool mayMatch = rows[name].IsEscaped || rows[name].Length == utf8PropertyName.Length + 2;
            if (mayMatch && _document.TokenAt(name).Utf8.SequenceEqual(utf8PropertyName))
                value = new(_document, name + 1);
        }

        return value._document != null;
    }

    public bool ValueEquals(string? text) =>
        ValueKind == JsonValueKind.Null ? text == null : ValueEquals(text.AsSpan());

    public bool ValueEquals(ReadOnlySpan<char> text) => ValueEquals(JsonText.Encode(text));

    public bool ValueEquals(ReadOnlySpan<byte> utf8Text) => Token.Utf8.SequenceEqual(utf8Text);

    public string GetRawText() => Encoding.UTF8.GetString(Raw);

    public JsonElement Clone() =>
        Parse(
            Raw,
            new JsonDocumentOptions
            {
                AllowTrailingCommas = true,
                CommentHandling = JsonCommentHandling.Skip,
                MaxDepth = int.MaxValue
            });

    public void WriteTo(Utf8JsonWriter writer)
    {
        switch (ValueKind)
        {
            case JsonValueKind.Object:
                writer.WriteStartObject();
                foreach (JsonProperty property in EnumerateObject())
                    property.WriteTo(writer);
                writer.WriteEndObject();
                break;
            case JsonValueKind.Array:
                writer.WriteStartArray();
                foreach (JsonElement element in EnumerateArray())
                    element.WriteTo(writer);
                writer.WriteEndArray();
                break;
            case JsonValueKind.String:
                writer.WriteStringValue(GetString());
                break;
            default:
                writer.WriteLiteral(Raw);
                break;
        }
    }

    public override string ToString() => ValueKind switch
    {
        JsonValueKind.Undefined or JsonValueKind.Null => "",
        JsonValueKind.True or JsonValueKind.False => GetBoolean().ToString(),
        JsonValueKind.String => GetString(),
        _ => GetRawText(),
    };

    private IEnumerable<JsonProperty> ByName() =>
        EnumerateObject().OrderBy(property => property.Name, StringComparer.Ordinal);

    /// <summary>A number in a form that its every spelling shares, however long it is.</summary>
    private (bool IsNegative, string Digits, long Point) Normalised()
    {
        string[] parts = GetRawText().Split('e', 'E');
        string digits = parts[0].Replace(".", "").TrimStart('-', '0');
        int decimals = parts[0].IndexOf('.') is >= 0 and int point ? parts[0].Length - point - 1 : 0;
        long exponent = parts is [_, string power] ? int.Parse(power, NumberFormatInfo.InvariantInfo) : 0;
        return digits == "" ? default : (parts[0][0] == '-', digits.TrimEnd('0'), exponent + digits.Length - decimals);
    }

    private JsonDocument.Row Expect(JsonTokenType type) =>
        Document.Rows[_row].Type == type
            ? _document.Rows[_row]
            : throw Token.NotA(type == JsonTokenType.StartArray ? "JSON array" : "JSON object");

    /// <summary>Steps through the values in a container.</summary>
    internal struct Cursor(JsonElement container, int size)
    {
        private int _next = 1;

        public JsonElement Current { get; private set; }

        public readonly Cursor Restarted => new(container, size);

        public bool MoveNext(int nameRows)
        {
            bool found = _next < size;
            Current = found ? new(container._document, container._row + _next + nameRows) : default;
            _next += found ? nameRows + container._document.Rows[Current._row].Size : 0;
            return found;
        }
    }
}
