using System.Buffers;
using System.Numerics;

namespace System.Text.Json;

// Values that are not containers.
public sealed partial class Utf8JsonWriter
{
    private const int LongestNumber = 48;

    public void WriteNullValue() => WriteLiteral("null"u8);

    public void WriteBooleanValue(bool value) => WriteLiteral(value ? "true"u8 : "false"u8);

    public void WriteNumberValue(int value) => WriteNumeral(value);

    public void WriteNumberValue(uint value) => WriteNumeral(value);

    public void WriteNumberValue(long value) => WriteNumeral(value);

    public void WriteNumberValue(ulong value) => WriteNumeral(value);

    public void WriteNumberValue(float value) => WriteNumeral(value);

    public void WriteNumberValue(double value) => WriteNumeral(value);

    public void WriteNumberValue(decimal value) => WriteNumeral(value);

    public void WriteStringValue(string? value)
    {
        if (value == null)
            WriteNullValue();
        else
            WriteStringValue(value.AsSpan());
    }

    public void WriteStringValue(ReadOnlySpan<char> value)
    {
        Begin(JsonTokenType.String);
        PutQuoted(value);
    }

    public void WriteStringValue(ReadOnlySpan<byte> utf8Value) => WriteStringValue(Encoding.UTF8.GetString(utf8Value));

    public void WriteStringValue(JsonEncodedText value)
    {
        Begin(JsonTokenType.String);
        PutQuoted(value.EncodedUtf8Bytes);
    }

    public void WriteStringValue(DateTime value) => WriteUnescaped(JsonDates.Format(value));

    public void WriteStringValue(DateTimeOffset value) => WriteUnescaped(JsonDates.Format(value));

    public void WriteStringValue(Guid value) => WriteUnescaped(value.ToString());

    public void WriteBase64StringValue(ReadOnlySpan<byte> bytes) => WriteUnescaped(Convert.ToBase64String(bytes));

    public void WriteRawValue(string json, bool skipInputValidation = false) =>
        WriteRawValue(Require.Text(json, nameof(json)), skipInputValidation);

    public void WriteRawValue(ReadOnlySpan<char> json, bool skipInputValidation = false) =>
        WriteRawValue(JsonText.Encode(json), skipInputValidation);

    public void WriteRawValue(ReadOnlySequence<byte> utf8Json, bool skipInputValidation = false) =>
        WriteRawValue(utf8Json.ToArray(), skipInputValidation);

    public void WriteRawValue(ReadOnlySpan<byte> utf8Json, bool skipInputValidation = false)
    {
        if (utf8Json.IsEmpty)
            Throw.Argument("There is no JSON text.", nameof(utf8Json));

        for (var reader = new Utf8JsonReader(utf8Json); !skipInputValidation && reader.Read();)
            reader.Skip();

        // Raw text keeps its own layout, so it starts no line.
        bool wasIndented = _options.Indented;
        _options.Indented = false;
        WriteLiteral(utf8Json);
        _options.Indented = wasIndented;
    }

    internal void WriteLiteral(ReadOnlySpan<byte> spelling)
    {
        Begin(JsonTokenType.Number);
        Put(spelling);
    }

    internal void WriteNumeral<T>(T value) where T : INumberBase<T>
    {
        if (!T.IsFinite(value))
            Throw.Argument("JSON has only finite numbers.", nameof(value));

        Span<char> text = stackalloc char[LongestNumber];
        value.TryFormat(text, out int length, default, NumberFormatInfo.InvariantInfo);
        Begin(JsonTokenType.Number);
        PutAscii(text[..length]);
    }

    internal void WriteUnescaped(ReadOnlySpan<char> text)
    {
        Begin(JsonTokenType.String);
        Put('"');
        PutAscii(text);
        Put('"');
    }
}
