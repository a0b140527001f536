using System.Linq;

namespace System.Text.Json.Nodes;

/// <summary>A JSON array that can be changed.</summary>
public sealed class JsonArray : JsonNode, IList<JsonNode>
{
    internal readonly List<JsonNode> Items = new();

    public JsonArray(JsonNodeOptions? options = null)
    {
    }

    public JsonArray(params JsonNode[] items) : this(new ReadOnlySpan<JsonNode>(items))
    {
    }

    public JsonArray(ReadOnlySpan<JsonNode> items)
    {
        foreach (JsonNode item in items)
            Add(item);
    }

    public int Count => Items.Count;

    bool ICollection<JsonNode>.IsReadOnly => false;

    public void Add(JsonNode item) => Insert(Count, item);

    public void Add<T>(T value) => Add(Wrap(value));

    public void Insert(int index, JsonNode item) => Items.Insert(index, Adopt(item));

    public bool Contains(JsonNode item) => Items.Contains(item);

    public int IndexOf(JsonNode item) => Items.IndexOf(item);

    public void RemoveAt(int index)
    {
        Release(Items[index]);
        Items.RemoveAt(index);
    }

    public bool Remove(JsonNode item)
    {
        int index = IndexOf(item);
        if (index >= 0)
            RemoveAt(index);

        return index >= 0;
    }

    public void Clear()
    {
        Items.ForEach(Release);
        Items.Clear();
    }

    public IEnumerable<T> GetValues<T>() => Items.Select(item => item == null ? default : item.GetValue<T>());

    public IEnumerator<JsonNode> GetEnumerator() => Items.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    void ICollection<JsonNode>.CopyTo(JsonNode[] array, int index) => Items.CopyTo(array, index);

    public override void WriteTo(Utf8JsonWriter writer, JsonSerializerOptions options = null)
    {
        writer.WriteStartArray();
        Items.ForEach(item => Write(writer, item));
        writer.WriteEndArray();
    }

    internal void Set(int index, JsonNode item)
    {
        Release(Items[index]);
        Items[index] = Adopt(item);
    }
}
