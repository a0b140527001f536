namespace System.Text.Json;

/// <summary>A value in a JSON document.</summary>
public readonly struct JsonElement
{
    private readonly JsonData _data;

    internal JsonElement(JsonData data)
    {
        _data = data;
    }

    public JsonValueKind ValueKind => Data.Kind;

    internal JsonData Data => _data ?? JsonData.Undefined;

    public JsonElement this[int index] =>
        (uint)index < (uint)GetArrayLength()
            ? new JsonElement(_data.Children[index])
            : throw new IndexOutOfRangeException();

    public static bool DeepEquals(JsonElement element1, JsonElement element2) =>
        element1.Data.IsEquivalent(element2.Data);

    public int GetArrayLength() => Data.Expect(JsonValueKind.Array).Children.Count;

    public int GetPropertyCount() => Data.Expect(JsonValueKind.Object).Children.Count;

    public ArrayEnumerator EnumerateArray() => new(Data.Expect(JsonValueKind.Array).Children);

    public ObjectEnumerator EnumerateObject() => new(Data.Expect(JsonValueKind.Object).Children);

    public JsonElement GetProperty(string propertyName)
    {
        if (!TryGetProperty(propertyName, out JsonElement value))
            Throw.KeyNotFound(propertyName);

        return value;
    }

    public bool TryGetProperty(string propertyName, out JsonElement value) =>
        (value = new JsonElement(Data.Find(propertyName)))._data != null;

    public string GetString() => Data.Kind == JsonValueKind.Null ? null : Data.Expect(JsonValueKind.String).Text;

    public bool GetBoolean() => JsonScalars.Get<bool>(Data);

    public byte[] GetBytesFromBase64() => JsonScalars.Get<byte[]>(Data);

    public byte GetByte() => JsonScalars.Get<byte>(Data);

    public bool TryGetByte(out byte value) => JsonScalars.TryGet(Data, out value);

    public short GetInt16() => JsonScalars.Get<short>(Data);

    public bool TryGetInt16(out short value) => JsonScalars.TryGet(Data, out value);

    public int GetInt32() => JsonScalars.Get<int>(Data);

    public bool TryGetInt32(out int value) => JsonScalars.TryGet(Data, out value);

    public uint GetUInt32() => JsonScalars.Get<uint>(Data);

    public bool TryGetUInt32(out uint value) => JsonScalars.TryGet(Data, out value);

    public long GetInt64() => JsonScalars.Get<long>(Data);

    public bool TryGetInt64(out long value) => JsonScalars.TryGet(Data, out value);

    public ulong GetUInt64() => JsonScalars.Get<ulong>(Data);

    public bool TryGetUInt64(out ulong value) => JsonScalars.TryGet(Data, out value);

    public float GetSingle() => JsonScalars.Get<float>(Data);

    public bool TryGetSingle(out float value) => JsonScalars.TryGet(Data, out value);

    public double GetDouble() => JsonScalars.Get<double>(Data);

    public bool TryGetDouble(out double value) => JsonScalars.TryGet(Data, out value);

    public decimal GetDecimal() => JsonScalars.Get<decimal>(Data);

    public bool TryGetDecimal(out decimal value) => JsonScalars.TryGet(Data, out value);

    public DateTime GetDateTime() => JsonScalars.Get<DateTime>(Data);

    public bool TryGetDateTime(out DateTime value) => JsonScalars.TryGet(Data, out value);

    public DateTimeOffset GetDateTimeOffset() => JsonScalars.Get<DateTimeOffset>(Data);

    public bool TryGetDateTimeOffset(out DateTimeOffset value) => JsonScalars.TryGet(Data, out value);

    public Guid GetGuid() => JsonScalars.Get<Guid>(Data);

    public bool TryGetGuid(out Guid value) => JsonScalars.TryGet(Data, out value);

    public bool ValueEquals(string text) => GetString() == text;

    public string GetRawText() => Data.Raw;

    public JsonElement Clone() => this;

    public void WriteTo(Utf8JsonWriter writer) => writer.WriteData(Data);

    public override string ToString() => ValueKind switch
    {
        JsonValueKind.Undefined or JsonValueKind.Null => "",
        JsonValueKind.True or JsonValueKind.False => ValueKind.ToString(),
        _ => _data.Text ?? _data.Raw,
    };

    /// <summary>Visits the elements of an array.</summary>
    public struct ArrayEnumerator : IEnumerable<JsonElement>, IEnumerator<JsonElement>
    {
        private readonly List<JsonData> _children;
        private int _visited;

        internal ArrayEnumerator(List<JsonData> children)
        {
            _children = children;
        }

        public JsonElement Current => new(_children[_visited - 1]);

        object IEnumerator.Current => Current;

        public bool MoveNext() => ++_visited <= _children.Count;

        public void Reset() => _visited = 0;

        public void Dispose()
        {
        }

        public ArrayEnumerator GetEnumerator() => new(_children);

        IEnumerator<JsonElement> IEnumerable<JsonElement>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    /// <summary>Visits the properties of an object.</summary>
    public struct ObjectEnumerator : IEnumerable<JsonProperty>, IEnumerator<JsonProperty>
    {
        private readonly List<JsonData> _children;
        private int _visited;

        internal ObjectEnumerator(List<JsonData> children)
        {
            _children = children;
        }

        public JsonProperty Current => new(_children[_visited - 1]);

        object IEnumerator.Current => Current;

        public bool MoveNext() => ++_visited <= _children.Count;

        public void Reset() => _visited = 0;

        public void Dispose()
        {
        }

        public ObjectEnumerator GetEnumerator() => new(_children);

        IEnumerator<JsonProperty> IEnumerable<JsonProperty>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
