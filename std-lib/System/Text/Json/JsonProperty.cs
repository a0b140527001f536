namespace System.Text.Json;

/// <summary>A property of a JSON object.</summary>
public readonly struct JsonProperty
{
    internal JsonProperty(JsonData data)
    {
        Value = new JsonElement(data);
    }

    public string Name => Value.Data.Name;

    public JsonElement Value { get; }

    public bool NameEquals(string text) => Name == text;

    public void WriteTo(Utf8JsonWriter writer)
    {
        writer.WritePropertyName(Name);
        Value.WriteTo(writer);
    }

    public override string ToString() => JsonSerializer.Serialize(Name) + ":" + Value.GetRawText();
}
