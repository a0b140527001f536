using System.Collections.Immutable;
using System.Linq;

namespace System.Text.Json.Serialization;

/// <summary>Converts a collection to and from a JSON array.</summary>
internal sealed class SequenceConverter<T, TItem> : ContainerConverter<T>
{
    private JsonConverter<TItem> _items;

    protected override void WriteContents(Utf8JsonWriter writer, T value, JsonSerializerOptions options, string id)
    {
        if (id != null)
        {
            StartObject(writer, id);
            writer.WritePropertyName("$values");
        }

        _items ??= options.ConverterOf<TItem>();
        writer.WriteStartArray();
        foreach (TItem item in value as IEnumerable<TItem> ?? ((IEnumerable)value).Cast<TItem>())
            _items.WriteValue(writer, item, options);

        writer.WriteEndArray();
        if (id != null)
            writer.WriteEndObject();
    }

    protected override T ReadContents(ref Utf8JsonReader reader, JsonSerializerOptions options, string id)
    {
        var items = new List<TItem>();
        if (id != null && reader.Advance() == JsonTokenType.PropertyName && reader.ValueTextEquals("$values"))
            reader.Advance();
        if (reader.TokenType != JsonTokenType.StartArray)
            throw Unfit();
        // A plain list can be referred to by its own elements.
        if (id != null && items is T)
            reader.References.AddReference(id, items);

        _items ??= options.ConverterOf<TItem>();
        while (reader.Advance() != JsonTokenType.EndArray)
            items.Add(_items.ReadValue(ref reader, options));

        T collection = items is T list ? list : typeof(T).IsArray ? (T)(object)items.ToArray() : (T)Collect(items);
        if (id != null && items is not T)
            reader.References.AddReference(id, collection);

        return id == null || reader.Advance() == JsonTokenType.EndObject ? collection : throw Unfit();
    }

    private static object Collect(List<TItem> items) =>
        typeof(T).Namespace == typeof(ImmutableList).Namespace
            ? Freeze(items)
            : typeof(T).IsAssignableFrom(typeof(HashSet<TItem>))
                ? new HashSet<TItem>(items)
                : CollectionFiller.Fill(typeof(T), items);

    private static object Freeze(List<TItem> items) => default(T) switch
    {
        ImmutableArray<TItem> => items.ToImmutableArray(),
        _ when Accepts<ImmutableList<TItem>>() => items.ToImmutableList(),
        _ when Accepts<ImmutableHashSet<TItem>>() => items.ToImmutableHashSet(),
        _ when Accepts<ImmutableStack<TItem>>() => ImmutableStack.CreateRange(items),
        _ when Accepts<ImmutableQueue<TItem>>() => ImmutableQueue.CreateRange(items),
        _ => items.ToImmutableSortedSet(),
    };

    private static bool Accepts<TCollection>() => typeof(T).IsAssignableFrom(typeof(TCollection));
}
