using System.Collections.Immutable;
using System.Linq;

namespace System.Text.Json.Serialization;

/// <summary>Converts a dictionary to and from a JSON object.</summary>
internal sealed class DictionaryConverter<T, TKey, TValue> : ContainerConverter<T>
{
    private JsonConverter<TKey> _keys;
    private JsonConverter<TValue> _values;

    protected override void WriteContents(Utf8JsonWriter writer, T value, JsonSerializerOptions options, string id)
    {
        Prepare(options);
        StartObject(writer, id);
        foreach (KeyValuePair<TKey, TValue> pair in value as IEnumerable<KeyValuePair<TKey, TValue>>
            ?? PairsOf((IDictionary)value))
        {
            _keys.WriteAsPropertyName(writer, pair.Key, options);
            _values.WriteValue(writer, pair.Value, options);
        }

        writer.WriteEndObject();
    }

    protected override T ReadContents(ref Utf8JsonReader reader, JsonSerializerOptions options, string id)
    {
        Prepare(options);
        ExpectObject(reader, id);
        var pairs = new Dictionary<TKey, TValue>();

        // A plain dictionary can be referred to by its own values.
        if (id != null && pairs is T)
            reader.References.AddReference(id, pairs);
        while (reader.Advance() != JsonTokenType.EndObject)
        {
            TKey key = _keys.ReadAsPropertyName(ref reader, typeof(TKey), options);
            if (!options.AllowDuplicateProperties && pairs.ContainsKey(key))
                throw JsonException.Unplaced($"The property '{key}' is repeated.");

            reader.Advance();
            pairs[key] = _values.ReadValue(ref reader, options);
        }

        T dictionary = pairs is T plain ? plain : (T)Collect(pairs);
        if (id != null && pairs is not T)
            reader.References.AddReference(id, dictionary);

        return dictionary;
    }

    private static IEnumerable<KeyValuePair<TKey, TValue>> PairsOf(IDictionary untyped) =>
        untyped.Keys.Cast<TKey>().Select(key => KeyValuePair.Create(key, (TValue)untyped[key]));

    private static object Collect(Dictionary<TKey, TValue> pairs) =>
        typeof(T) == typeof(ImmutableSortedDictionary<TKey, TValue>)
            ? pairs.ToImmutableSortedDictionary()
            : typeof(T).IsAssignableFrom(typeof(ImmutableDictionary<TKey, TValue>))
                ? pairs.ToImmutableDictionary()
                : CollectionFiller.Fill(typeof(T), pairs);

    private void Prepare(JsonSerializerOptions options)
    {
        _keys ??= options.ConverterOf<TKey>();
        _values ??= options.ConverterOf<TValue>();
    }
}
