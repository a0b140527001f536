using System.Collections.Concurrent;
using System.Linq;
using System.Reflection;

namespace System.Text.Json.Serialization;

/// <summary>Converts an enum to and from numbers, or the names of its members. Keys are always names.</summary>
internal sealed class EnumConverter<T>(bool writesNames, JsonNamingPolicy policy, bool allowsNumbers) : JsonConverter<T>
    where T : struct, Enum
{
    private readonly ConcurrentDictionary<T, string> _spelled = new();

    private Dictionary<string, string> Members =>
        field ??=
            Enum.GetNames<T>().DistinctBy(name => Rename(name, policy)).ToDictionary(name => Rename(name, policy));

    public override T Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        reader.TokenType switch
    {
        JsonTokenType.String when writesNames => ReadAsPropertyName(ref reader, type, options),
        JsonTokenType.Number when allowsNumbers
            && Enum.TryParse(Encoding.UTF8.GetString(reader.ValueSpan), out T value) => value,
        _ => throw Unfit(),
    };

    public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options)
    {
        string text = _spelled.GetOrAdd(value, Spell);
        if (!IsNumber(text))
            writer.WriteStringValue(text);
        else
            writer.WriteLiteral(
                allowsNumbers
                    ? JsonText.Encode(text)
                    : throw new JsonException($"The value {text} of {typeof(T)} has no name."));
    }

    public override T ReadAsPropertyName(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options)
    {
        string text = EachName(reader.GetString(), name => Members.GetValueOrDefault(name, name));
        return (allowsNumbers || !IsNumber(text)) && Enum.TryParse(text, ignoreCase: true, out T value)
            ? value
            : throw Unfit();
    }

    public override void WriteAsPropertyName(
        Utf8JsonWriter writer, [DisallowNull] T value, JsonSerializerOptions options) =>
        writer.WritePropertyName(
            EachName(value.ToString(), name => Rename(name, options.DictionaryKeyPolicy ?? policy)));

    private static bool IsNumber(string text) => text is ['-' or (>= '0' and <= '9'), ..];

    private static string EachName(string names, Func<string, string> change) =>
        string.Join(", ", names.Split(',', StringSplitOptions.TrimEntries).Select(change));

    private static string Rename(string name, JsonNamingPolicy policy) =>
        typeof(T).GetField(name)?.GetCustomAttribute<JsonStringEnumMemberNameAttribute>()?.Name
        ?? policy?.ConvertName(name) ?? name;

    private string Spell(T value) =>
        writesNames ? EachName(value.ToString(), name => Rename(name, policy)) : value.ToString("D");
}
