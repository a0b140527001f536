using System.IO;
using System.Text.Encodings.Web;

namespace System.Text.Json;

/// <summary>Writes JSON a token at a time.</summary>
public sealed class Utf8JsonWriter : IDisposable
{
    internal readonly StringBuilder Pending = new();
    private readonly Stream _stream;
    private readonly Stack<char> _closers = new();
    private bool _hasItems;
    private bool _followsName;

    public Utf8JsonWriter(Stream utf8Json, JsonWriterOptions options = default) : this(options)
    {
        Require.NotNull(utf8Json, nameof(utf8Json));
        _stream = utf8Json;
    }

    internal Utf8JsonWriter(JsonWriterOptions options)
    {
        Options = options;
    }

    public JsonWriterOptions Options { get; }

    public int CurrentDepth => _closers.Count;

    public void WritePropertyName(string propertyName)
    {
        Require.NotNull(propertyName, nameof(propertyName));
        StartItem(true);
        AppendQuoted(propertyName);
        Pending.Append(Options.Indented ? ": " : ":");
        _followsName = true;
    }

    public void WriteStartObject() => Open('{', '}');

    public void WriteStartObject(string propertyName) => Named(propertyName).WriteStartObject();

    public void WriteEndObject() => Close('}');

    public void WriteStartArray() => Open('[', ']');

    public void WriteStartArray(string propertyName) => Named(propertyName).WriteStartArray();

    public void WriteEndArray() => Close(']');

    public void WriteNullValue() => WriteScalar(null);

    public void WriteNull(string propertyName) => Named(propertyName).WriteNullValue();

    public void WriteStringValue(string value) => WriteScalar(value);

    public void WriteString(string propertyName, string value) => Named(propertyName).WriteScalar(value);

    public void WriteBooleanValue(bool value) => WriteScalar(value);

    public void WriteBoolean(string propertyName, bool value) => Named(propertyName).WriteScalar(value);

    public void WriteNumberValue(int value) => WriteScalar(value);

    public void WriteNumber(string propertyName, int value) => Named(propertyName).WriteScalar(value);

    public void WriteNumberValue(long value) => WriteScalar(value);

    public void WriteNumber(string propertyName, long value) => Named(propertyName).WriteScalar(value);

    public void WriteNumberValue(uint value) => WriteScalar(value);

    public void WriteNumber(string propertyName, uint value) => Named(propertyName).WriteScalar(value);

    public void WriteNumberValue(ulong value) => WriteScalar(value);

    public void WriteNumber(string propertyName, ulong value) => Named(propertyName).WriteScalar(value);

    public void WriteNumberValue(float value) => WriteScalar(value);

    public void WriteNumber(string propertyName, float value) => Named(propertyName).WriteScalar(value);

    public void WriteNumberValue(double value) => WriteScalar(value);

    public void WriteNumber(string propertyName, double value) => Named(propertyName).WriteScalar(value);

    public void WriteNumberValue(decimal value) => WriteScalar(value);

    public void WriteNumber(string propertyName, decimal value) => Named(propertyName).WriteScalar(value);

    public void WriteStringValue(DateTime value) => WriteScalar(value);

    public void WriteString(string propertyName, DateTime value) => Named(propertyName).WriteScalar(value);

    public void WriteStringValue(DateTimeOffset value) => WriteScalar(value);

    public void WriteString(string propertyName, DateTimeOffset value) => Named(propertyName).WriteScalar(value);

    public void WriteStringValue(Guid value) => WriteScalar(value);

    public void WriteString(string propertyName, Guid value) => Named(propertyName).WriteScalar(value);

    public void WriteRawValue(string json, bool skipInputValidation = false)
    {
        if (!skipInputValidation)
            JsonParser.Parse(json);

        StartItem(false);
        Pending.Append(json);
    }

    public void Flush()
    {
        _stream?.Write(Encoding.UTF8.GetBytes(Pending.ToString()));
        _stream?.Flush();
        Pending.Length = _stream == null ? Pending.Length : 0;
    }

    public void Dispose() => Flush();

    internal void WriteScalar(object value)
    {
        string text = value == null ? "null" : JsonScalars.ToText(value);
        StartItem(false);
        if (value is null or bool || JsonScalars.IsNumber(value.GetType()))
            Pending.Append(text);
        else
            AppendQuoted(text);
    }

    internal void WriteData(JsonData data)
    {
        if (data.Kind == JsonValueKind.String)
        {
            WriteScalar(data.Text);
        }
        else if (data.Children == null)
        {
            WriteRawValue(data.Raw, true);
        }
        else
        {
            bool isObject = data.Kind == JsonValueKind.Object;
            Open(isObject ? '{' : '[', isObject ? '}' : ']');
            foreach (JsonData child in data.Children)
                (isObject ? Named(child.Name) : this).WriteData(child);

            Close(_closers.Peek());
        }
    }

    private Utf8JsonWriter Named(string name)
    {
        WritePropertyName(name);
        return this;
    }

    private void Open(char opener, char closer)
    {
        StartItem(false);
        Pending.Append(opener);
        _closers.Push(closer);
        _hasItems = false;
    }

    private void Close(char closer)
    {
        if (_followsName || !_closers.TryPop(out char expected) || expected != closer)
            throw Misplaced();
        if (_hasItems)
            BreakLine();

        Pending.Append(closer);
        _hasItems = true;
    }

    private void StartItem(bool isName)
    {
        bool needsName = !_followsName && _closers.TryPeek(out char closer) && closer == '}';
        if (isName != needsName || (CurrentDepth == 0 && _hasItems))
            throw Misplaced();
        if (!_followsName && CurrentDepth > 0)
        {
            Pending.Append(_hasItems ? "," : "");
            BreakLine();
        }

        _followsName = false;
        _hasItems = true;
    }

    private void BreakLine()
    {
        if (Options.Indented)
            Pending.Append('\n').Append(' ', 2 * CurrentDepth);
    }

    private static Exception Misplaced() => new InvalidOperationException("That token would make the JSON invalid.");

    private void AppendQuoted(string text)
    {
        bool relaxed = Options.Encoder == JavaScriptEncoder.UnsafeRelaxedJsonEscaping;
        Pending.Append('"');
        foreach (char c in text)
        {
            int named = c is < ' ' or '\\' || (relaxed && c == '"') ? "\"\\\b\f\n\r\t".IndexOf(c) : -1;
            if (named >= 0)
                Pending.Append('\\').Append("\"\\bfnrt"[named]);
            else if (relaxed
                ? char.IsControl(c) || char.IsSurrogate(c)
                : c is < ' ' or > '~' or '"' or '&' or '\'' or '+' or '<' or '>' or '`')
                Pending.Append("\\u").Append(((int)c).ToString("X4"));
            else
                Pending.Append(c);
        }

        Pending.Append('"');
    }
}
