namespace System.Text.Json;

/// <summary>A name and a value in a JSON object.</summary>
public readonly struct JsonProperty
{
    internal JsonProperty(JsonElement value) => Value = value;

    public JsonElement Value { get; }

    public string Name => Value.Before.GetString();

    public bool NameEquals(string? text) => NameEquals(text.AsSpan());

    public bool NameEquals(ReadOnlySpan<char> text) => Value.Before.ValueEquals(text);

    public bool NameEquals(ReadOnlySpan<byte> utf8Text) => Value.Before.ValueEquals(utf8Text);

    public void WriteTo(Utf8JsonWriter writer)
    {
        writer.WritePropertyName(Name);
        Value.WriteTo(writer);
    }

    public override string ToString() => Value.WithName;
}
