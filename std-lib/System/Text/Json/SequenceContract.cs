using System.Collections.Immutable;

namespace System.Text.Json;

/// <summary>Writes a collection as an array.</summary>
internal class SequenceContract<T> : JsonContract
{
    protected override void Write(Utf8JsonWriter writer, object value)
    {
        JsonContract items = Options.ContractOf(typeof(T));
        writer.WriteStartArray();
        foreach (T item in (IEnumerable<T>)value)
            items.WriteOrNull(writer, item);

        writer.WriteEndArray();
    }

    protected override object Read(JsonData data)
    {
        JsonContract items = Options.ContractOf(typeof(T));
        return data.Kind == JsonValueKind.Array
            ? Collect(data.Children.ConvertAll(child => (T)items.ReadOrNull(child)))
            : null;
    }

    protected object Collect(List<T> items)
    {
        if (Type.IsArray)
            return items.ToArray();
        if (Type.IsInstanceOfType(items))
            return items;
        if (Type == typeof(ImmutableArray<T>))
            return items.ToImmutableArray();
        if (Type.IsAssignableFrom(typeof(ImmutableList<T>)))
            return items.ToImmutableList();
        if (Type.IsAssignableFrom(typeof(HashSet<T>)))
            return new HashSet<T>(items);
        if (Type == typeof(Queue<T>) || Type == typeof(Stack<T>))
            return Activator.CreateInstance(Type, items);
        if (Type.GetConstructor(Type.EmptyTypes)?.Invoke(null) is not ICollection<T> collection)
            throw new NotSupportedException("A collection of type " + Type + " cannot be read from JSON.");

        items.ForEach(collection.Add);
        return collection;
    }
}
