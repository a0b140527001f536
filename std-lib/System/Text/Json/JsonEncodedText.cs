using System.Text.Encodings.Web;

namespace System.Text.Json;

/// <summary>A string that has been escaped once, to be written often.</summary>
public readonly struct JsonEncodedText : IEquatable<JsonEncodedText>
{
    private readonly byte[] _bytes;

    private JsonEncodedText(string escaped) => (Value, _bytes) = (escaped, JsonText.Encode(escaped));

    public string Value => field ?? "";

    public ReadOnlySpan<byte> EncodedUtf8Bytes => _bytes;

    public static JsonEncodedText Encode(string value, JavaScriptEncoder? encoder = null) =>
        Encode(Require.Text(value, nameof(value)), encoder);

    public static JsonEncodedText Encode(ReadOnlySpan<byte> utf8Value, JavaScriptEncoder? encoder = null) =>
        Encode(Encoding.UTF8.GetString(utf8Value), encoder);

    public static JsonEncodedText Encode(ReadOnlySpan<char> value, JavaScriptEncoder? encoder = null) =>
        new((encoder ?? JavaScriptEncoder.Default).Encode(value.ToString()));

    public bool Equals(JsonEncodedText other) => Value == other.Value;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is JsonEncodedText other && Equals(other);

    public override int GetHashCode() => Value.GetHashCode();

    public override string ToString() => Value;
}
