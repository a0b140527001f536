using System.Linq;

namespace System.Text.Json.Nodes;

/// <summary>A JSON array that can be changed.</summary>
public sealed class JsonArray : JsonNode, IList<JsonNode?>
{
    internal readonly List<JsonNode> Items = new();

    public JsonArray(JsonNodeOptions? options = null) : base(options)
    {
    }

    public JsonArray(params JsonNode?[] items) : this(items.AsSpan())
    {
    }

    public JsonArray(params ReadOnlySpan<JsonNode?> items) : base(null) => AddAll(items);

    public JsonArray(JsonNodeOptions options, params JsonNode?[] items) : this(options, items.AsSpan())
    {
    }

    public JsonArray(JsonNodeOptions options, params ReadOnlySpan<JsonNode?> items) : base(options) => AddAll(items);

    public int Count => Items.Count;

    bool ICollection<JsonNode>.IsReadOnly => false;

    public static JsonArray? Create(JsonElement element, JsonNodeOptions? options = null)
    {
        if (element.ValueKind == JsonValueKind.Null)
            return null;

        var array = new JsonArray(options);
        foreach (JsonElement item in element.EnumerateArray())
            array.Add(From(item, options));

        return array;
    }

    public void Add(JsonNode? item) => Insert(Count, item);

    public void Add<T>(T? value) => Add(Wrap(value));

    public void Insert(int index, JsonNode? item)
    {
        RequireFree(item);
        Items.Insert(index, item);
        Adopt(item);
    }

    public bool Contains(JsonNode? item) => Items.Contains(item);

    public int IndexOf(JsonNode? item) => Items.IndexOf(item);

    public bool Remove(JsonNode? item)
    {
        int index = IndexOf(item);
        if (index >= 0)
            RemoveAt(index);

        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        Release(Items[index]);
        Items.RemoveAt(index);
    }

    public void RemoveRange(int index, int count)
    {
        Items.GetRange(index, count).ForEach(Release);
        Items.RemoveRange(index, count);
    }

    public int RemoveAll(Func<JsonNode?, bool> match) => Items.RemoveAll(item =>
    {
        bool goes = match(item);
        Release(goes ? item : null);
        return goes;
    });

    public void Clear() => RemoveRange(0, Count);

    public IEnumerable<T> GetValues<T>() => Items.Select(item => item == null ? default : item.GetValue<T>());

    public IEnumerator<JsonNode?> GetEnumerator() => Items.GetEnumerator();

    public override void WriteTo(Utf8JsonWriter writer, JsonSerializerOptions? options = null)
    {
        writer.WriteStartArray();
        foreach (JsonNode item in Items)
            Write(writer, item, options);

        writer.WriteEndArray();
    }

    void ICollection<JsonNode>.CopyTo(JsonNode[] array, int index) => Items.CopyTo(array, index);

    IEnumerator? IEnumerable.GetEnumerator() => GetEnumerator();

    internal void Set(int index, JsonNode item)
    {
        RequireFree(item);
        Release(Items[index]);
        Adopt(Items[index] = item);
    }

    private protected override JsonNode Copy()
    {
        var copy = new JsonArray(Options);
        Items.ForEach(item => copy.Add(item?.DeepClone()));
        return copy;
    }

    private void AddAll(ReadOnlySpan<JsonNode> items)
    {
        foreach (JsonNode item in items)
            Add(item);
    }
}
