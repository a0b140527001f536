using System.Buffers;
using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace System.Text.Json;

/// <summary>JSON text with an index of its values.</summary>
public sealed class JsonDocument : IDisposable
{
    private readonly ReadOnlyMemory<byte> _text;
    private Row[] _rows;

    /// <summary>Indexes the value that a reader is at, whose first byte is the first of the text.</summary>
    private JsonDocument(ReadOnlyMemory<byte> text, ref Utf8JsonReader reader, int origin)
    {
        _text = text;
        _rows = new Row[text.Length / 16 + 1];
        int count = 0;
        int container = -1;
        for (JsonTokenType token = reader.TokenType; ; token = reader.Advance())
        {
            int start = (int)reader.TokenStartIndex - origin;
            if (token is JsonTokenType.EndObject or JsonTokenType.EndArray)
            {
                ref Row closed = ref _rows[container];
                // While a container is open, its size holds the row of the one around it.
                (closed.Length, closed.Size, container) = (start + 1 - closed.Start, count - container, closed.Size);
            }
            else
            {
                if (count == _rows.Length)
                    Array.Resize(ref _rows, Growth.Next(count, count + 1));
                if (container >= 0 && token != JsonTokenType.PropertyName)
                    _rows[container].Count++;

                bool opens = token is JsonTokenType.StartObject or JsonTokenType.StartArray;
                int quotes = token is JsonTokenType.String or JsonTokenType.PropertyName ? 2 : 0;
                _rows[count++] = new Row
                {
                    Type = token,
                    IsEscaped = reader.ValueIsEscaped,
                    Start = start,
                    Length = reader.ValueSpan.Length + quotes,
                    Size = opens ? container : 1
                };
                container = opens ? count - 1 : container;
            }

            if (container < 0)
                break;
        }
    }

    public JsonElement RootElement => new(this, 0);

    internal Row[] Rows => _rows ?? throw new ObjectDisposedException(nameof(JsonDocument));

    public static JsonDocument Parse(string json, JsonDocumentOptions options = default) =>
        Parse(JsonText.Encode(Require.Text(json, nameof(json))), options);

    public static JsonDocument Parse(ReadOnlyMemory<char> json, JsonDocumentOptions options = default) =>
        Parse(JsonText.Encode(json.Span), options);

    public static JsonDocument Parse(ReadOnlySequence<byte> utf8Json, JsonDocumentOptions options = default) =>
        Parse(utf8Json.ToArray(), options);

    public static JsonDocument Parse(Stream utf8Json, JsonDocumentOptions options = default) =>
        Parse(JsonText.ReadAll(utf8Json), options);

    public static JsonDocument Parse(ReadOnlyMemory<byte> utf8Json, JsonDocumentOptions options = default)
    {
        var reader = new Utf8JsonReader(utf8Json.Span, options.ForReader);
        reader.Read();
        var document = new JsonDocument(utf8Json, ref reader, 0);
        reader.Read();
        if (!options.AllowDuplicateProperties)
            document.RefuseDuplicates();

        return document;
    }

    public static async Task<JsonDocument> ParseAsync(
        Stream utf8Json, JsonDocumentOptions options = default, CancellationToken cancellationToken = default) =>
        Parse(await JsonText.ReadAllAsync(utf8Json, cancellationToken).ConfigureAwait(false), options);

    public static JsonDocument ParseValue(ref Utf8JsonReader reader) =>
        TryParseValue(ref reader, out JsonDocument document)
            ? document
            : throw new JsonException("The JSON text ends before its value does.");

    public static bool TryParseValue(ref Utf8JsonReader reader, [NotNullWhen(true)] out JsonDocument? document)
    {
        Utf8JsonReader end = reader;
        document = null;
        if (!end.TryReachValue() || !end.TrySkip())
            return false;

        reader.TryReachValue();
        int start = (int)reader.TokenStartIndex;
        document = new(reader.Text[start..(int)end.BytesConsumed].ToArray(), ref reader, start);
        return true;
    }

    public void WriteTo(Utf8JsonWriter writer) => RootElement.WriteTo(writer);

    public void Dispose() => _rows = null;

    internal ReadOnlySpan<byte> RawAt(int row) => _text.Span.Slice(Rows[row].Start, _rows[row].Length);

    internal JsonToken TokenAt(int row) =>
        Rows[row].Type is JsonTokenType.String or JsonTokenType.PropertyName
            ? new(_rows[row].Type, RawAt(row)[1..^1], _rows[row].IsEscaped)
            : new(_rows[row].Type, RawAt(row), false);

    /// <summary>The text from the start of one row to the end of the next.</summary>
    internal string PairAt(int row) =>
        Encoding.UTF8.GetString(_text.Span[Rows[row].Start..(_rows[row + 1].Start + _rows[row + 1].Length)]);

    private void RefuseDuplicates()
    {
        for (int row = 0; row < _rows[0].Size; row++)
        {
            if (_rows[row].Type != JsonTokenType.StartObject)
                continue;

            var names = new HashSet<string>();
            foreach (JsonProperty property in new JsonElement(this, row).EnumerateObject())
            {
                if (!names.Add(property.Name))
                    throw new JsonException($"The property '{property.Name}' is repeated.");
            }
        }
    }

    /// <summary>A value or a property's name. The rows of a container's contents follow its own.</summary>
    internal struct Row
    {
        public int Start;
        public int Length;

        /// <summary>How many rows this one and its contents take.</summary>
        public int Size;

        /// <summary>How many elements or properties a container has.</summary>
        public int Count;
        public JsonTokenType Type;
        public bool IsEscaped;
    }
}
