namespace System.Text.Json;

// A name and then a value, for each way of giving either.
public sealed partial class Utf8JsonWriter
{
    public void WriteStartObject(string propertyName) => Named(propertyName).WriteStartObject();

    public void WriteStartObject(ReadOnlySpan<char> propertyName) => Named(propertyName).WriteStartObject();

    public void WriteStartObject(ReadOnlySpan<byte> utf8PropertyName) => Named(utf8PropertyName).WriteStartObject();

    public void WriteStartObject(JsonEncodedText propertyName) => Named(propertyName).WriteStartObject();

    public void WriteStartArray(string propertyName) => Named(propertyName).WriteStartArray();

    public void WriteStartArray(ReadOnlySpan<char> propertyName) => Named(propertyName).WriteStartArray();

    public void WriteStartArray(ReadOnlySpan<byte> utf8PropertyName) => Named(utf8PropertyName).WriteStartArray();

    public void WriteStartArray(JsonEncodedText propertyName) => Named(propertyName).WriteStartArray();

    public void WriteNull(string propertyName) => Named(propertyName).WriteNullValue();

    public void WriteNull(ReadOnlySpan<char> propertyName) => Named(propertyName).WriteNullValue();

    public void WriteNull(ReadOnlySpan<byte> utf8PropertyName) => Named(utf8PropertyName).WriteNullValue();

    public void WriteNull(JsonEncodedText propertyName) => Named(propertyName).WriteNullValue();

    public void WriteBoolean(string propertyName, bool value) => Named(propertyName).WriteBooleanValue(value);

    public void WriteBoolean(ReadOnlySpan<char> propertyName, bool value) =>
        Named(propertyName).WriteBooleanValue(value);

    public void WriteBoolean(ReadOnlySpan<byte> utf8PropertyName, bool value) =>
        Named(utf8PropertyName).WriteBooleanValue(value);

    public void WriteBoolean(JsonEncodedText propertyName, bool value) => Named(propertyName).WriteBooleanValue(value);

    public void WriteNumber(string propertyName, int value) => Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(ReadOnlySpan<char> propertyName, int value) => Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(ReadOnlySpan<byte> utf8PropertyName, int value) =>
        Named(utf8PropertyName).WriteNumberValue(value);

    public void WriteNumber(JsonEncodedText propertyName, int value) => Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(string propertyName, uint value) => Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(ReadOnlySpan<char> propertyName, uint value) => Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(ReadOnlySpan<byte> utf8PropertyName, uint value) =>
        Named(utf8PropertyName).WriteNumberValue(value);

    public void WriteNumber(JsonEncodedText propertyName, uint value) => Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(string propertyName, long value) => Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(ReadOnlySpan<char> propertyName, long value) => Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(ReadOnlySpan<byte> utf8PropertyName, long value) =>
        Named(utf8PropertyName).WriteNumberValue(value);

    public void WriteNumber(JsonEncodedText propertyName, long value) => Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(string propertyName, ulong value) => Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(ReadOnlySpan<char> propertyName, ulong value) =>
        Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(ReadOnlySpan<byte> utf8PropertyName, ulong value) =>
        Named(utf8PropertyName).WriteNumberValue(value);

    public void WriteNumber(JsonEncodedText propertyName, ulong value) => Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(string propertyName, float value) => Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(ReadOnlySpan<char> propertyName, float value) =>
        Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(ReadOnlySpan<byte> utf8PropertyName, float value) =>
        Named(utf8PropertyName).WriteNumberValue(value);

    public void WriteNumber(JsonEncodedText propertyName, float value) => Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(string propertyName, double value) => Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(ReadOnlySpan<char> propertyName, double value) =>
        Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(ReadOnlySpan<byte> utf8PropertyName, double value) =>
        Named(utf8PropertyName).WriteNumberValue(value);

    public void WriteNumber(JsonEncodedText propertyName, double value) => Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(string propertyName, decimal value) => Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(ReadOnlySpan<char> propertyName, decimal value) =>
        Named(propertyName).WriteNumberValue(value);

    public void WriteNumber(ReadOnlySpan<byte> utf8PropertyName, decimal value) =>
        Named(utf8PropertyName).WriteNumberValue(value);

    public void WriteNumber(JsonEncodedText propertyName, decimal value) => Named(propertyName).WriteNumberValue(value);

    public void WriteString(string propertyName, string? value) => Named(propertyName).WriteStringValue(value);

    public void WriteString(ReadOnlySpan<char> propertyName, string? value) =>
        Named(propertyName).WriteStringValue(value);

    public void WriteString(ReadOnlySpan<byte> utf8PropertyName, string? value) =>
        Named(utf8PropertyName).WriteStringValue(value);

    public void WriteString(JsonEncodedText propertyName, string? value) => Named(propertyName).WriteStringValue(value);

    public void WriteString(string propertyName, ReadOnlySpan<char> value) =>
        Named(propertyName).WriteStringValue(value);

    public void WriteString(ReadOnlySpan<char> propertyName, ReadOnlySpan<char> value) =>
        Named(propertyName).WriteStringValue(value);

    public void WriteString(ReadOnlySpan<byte> utf8PropertyName, ReadOnlySpan<char> value) =>
        Named(utf8PropertyName).WriteStringValue(value);

    public void WriteString(JsonEncodedText propertyName, ReadOnlySpan<char> value) =>
        Named(propertyName).WriteStringValue(value);

    public void WriteString(string propertyName, JsonEncodedText value) => Named(propertyName).WriteStringValue(value);

    public void WriteString(ReadOnlySpan<char> propertyName, JsonEncodedText value) =>
        Named(propertyName).WriteStringValue(value);

    public void WriteString(ReadOnlySpan<byte> utf8PropertyName, JsonEncodedText value) =>
        Named(utf8PropertyName).WriteStringValue(value);

    public void WriteString(JsonEncodedText propertyName, JsonEncodedText value) =>
        Named(propertyName).WriteStringValue(value);

    public void WriteString(string propertyName, DateTime value) => Named(propertyName).WriteStringValue(value);

    public void WriteString(ReadOnlySpan<char> propertyName, DateTime value) =>
        Named(propertyName).WriteStringValue(value);

    public void WriteString(ReadOnlySpan<byte> utf8PropertyName, DateTime value) =>
        Named(utf8PropertyName).WriteStringValue(value);

    public void WriteString(JsonEncodedText propertyName, DateTime value) =>
        Named(propertyName).WriteStringValue(value);

    public void WriteString(string propertyName, DateTimeOffset value) => Named(propertyName).WriteStringValue(value);

    public void WriteString(ReadOnlySpan<char> propertyName, DateTimeOffset value) =>
        Named(propertyName).WriteStringValue(value);

    public void WriteString(ReadOnlySpan<byte> utf8PropertyName, DateTimeOffset value) =>
        Named(utf8PropertyName).WriteStringValue(value);

    public void WriteString(JsonEncodedText propertyName, DateTimeOffset value) =>
        Named(propertyName).WriteStringValue(value);

    public void WriteString(string propertyName, Guid value) => Named(propertyName).WriteStringValue(value);

    public void WriteString(ReadOnlySpan<char> propertyName, Guid value) => Named(propertyName).WriteStringValue(value);

    public void WriteString(ReadOnlySpan<byte> utf8PropertyName, Guid value) =>
        Named(utf8PropertyName).WriteStringValue(value);

    public void WriteString(JsonEncodedText propertyName, Guid value) => Named(propertyName).WriteStringValue(value);

    public void WriteString(string propertyName, ReadOnlySpan<byte> utf8Value) =>
        Named(propertyName).WriteStringValue(utf8Value);

    public void WriteString(ReadOnlySpan<char> propertyName, ReadOnlySpan<byte> utf8Value) =>
        Named(propertyName).WriteStringValue(utf8Value);

    public void WriteString(ReadOnlySpan<byte> utf8PropertyName, ReadOnlySpan<byte> utf8Value) =>
        Named(utf8PropertyName).WriteStringValue(utf8Value);

    public void WriteString(JsonEncodedText propertyName, ReadOnlySpan<byte> utf8Value) =>
        Named(propertyName).WriteStringValue(utf8Value);

    public void WriteBase64String(string propertyName, ReadOnlySpan<byte> bytes) =>
        Named(propertyName).WriteBase64StringValue(bytes);

    public void WriteBase64String(ReadOnlySpan<char> propertyName, ReadOnlySpan<byte> bytes) =>
        Named(propertyName).WriteBase64StringValue(bytes);

    public void WriteBase64String(ReadOnlySpan<byte> utf8PropertyName, ReadOnlySpan<byte> bytes) =>
        Named(utf8PropertyName).WriteBase64StringValue(bytes);

    public void WriteBase64String(JsonEncodedText propertyName, ReadOnlySpan<byte> bytes) =>
        Named(propertyName).WriteBase64StringValue(bytes);

    private Utf8JsonWriter Named(string name)
    {
        WritePropertyName(name);
        return this;
    }

    private Utf8JsonWriter Named(ReadOnlySpan<char> name)
    {
        WritePropertyName(name);
        return this;
    }

    private Utf8JsonWriter Named(ReadOnlySpan<byte> name)
    {
        WritePropertyName(name);
        return this;
    }

    private Utf8JsonWriter Named(JsonEncodedText name)
    {
        WritePropertyName(name);
        return this;
    }
}
