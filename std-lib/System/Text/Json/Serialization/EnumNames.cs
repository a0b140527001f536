namespace System.Text.Json.Serialization;

/// <summary>Converts any enum to and from the names of its members.</summary>
internal sealed class EnumNames : JsonConverter<object>
{
    private readonly JsonNamingPolicy _policy;
    private readonly bool _allowsNumbers;

    public EnumNames(JsonNamingPolicy policy, bool allowsNumbers)
    {
        _policy = policy;
        _allowsNumbers = allowsNumbers;
    }

    public override void Write(Utf8JsonWriter writer, object value, JsonSerializerOptions options)
    {
        string text = value.ToString();
        if (!IsNumber(text))
            writer.WriteStringValue(string.Join(", ", Array.ConvertAll(text.Split(", "), Convert)));
        else
            writer.WriteRawValue(
                _allowsNumbers ? text : throw new JsonException("The value " + text + " has no name."));
    }

    public override object Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options)
    {
        string text = reader.TakeValue().Text;
        if (string.IsNullOrEmpty(text) || (IsNumber(text) && !_allowsNumbers))
            return null;

        string[] names = Enum.GetNames(typeToConvert);
        return JsonScalars.FromText(
            string.Join(
                ',',
                Array.ConvertAll(text.Split(", "), part => Array.Find(names, name => Convert(name) == part) ?? part)),
            typeToConvert);
    }

    private static bool IsNumber(string text) => char.IsAsciiDigit(text[0]) || text[0] == '-';

    private string Convert(string name) => _policy?.ConvertName(name) ?? name;
}
