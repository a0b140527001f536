namespace System.Text.Json;

/// <summary>Reads JSON a token at a time. The whole text is checked before the first token.</summary>
public ref struct Utf8JsonReader
{
    private readonly List<KeyValuePair<JsonTokenType, JsonData>> _tokens;
    private int _index;

    public Utf8JsonReader(ReadOnlySpan<byte> jsonData, JsonReaderOptions options = default)
        : this(JsonParser.Parse(Encoding.UTF8.GetString(jsonData), options.ForDocument))
    {
    }

    internal Utf8JsonReader(JsonData root)
    {
        _tokens = new() { new(JsonTokenType.None, JsonData.Undefined) };
        AddTokens(root);
    }

    public readonly JsonTokenType TokenType => _tokens[_index].Key;

    public readonly int CurrentDepth
    {
        get
        {
            int depth = 0;
            for (JsonData data = _tokens[_index].Value.Parent; data != null; data = data.Parent)
                depth++;

            return depth;
        }
    }

    private readonly JsonData Data =>
        TokenType == JsonTokenType.PropertyName ? _tokens[_index].Value.NameAsValue : _tokens[_index].Value;

    public bool Read() => _index < _tokens.Count - 1 && ++_index > 0;

    public void Skip() => TakeValue();

    public readonly bool ValueTextEquals(string text) => Data.Text == text;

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

    /// <summary>Moves to the last token of the value at hand.</summary>
    internal JsonData TakeValue()
    {
        if (TokenType is JsonTokenType.None or JsonTokenType.PropertyName)
            Read();

        JsonData value = Data;
        while (value.Children != null
            && (Data != value || TokenType is JsonTokenType.StartArray or JsonTokenType.StartObject))
            Read();

        return value;
    }

    private readonly void AddTokens(JsonData value)
    {
        JsonTokenType first = value.Kind switch
        {
            JsonValueKind.Object => JsonTokenType.StartObject,
            JsonValueKind.Array => JsonTokenType.StartArray,
            _ => JsonTokenType.String + (byte)(value.Kind - JsonValueKind.String),
        };
        _tokens.Add(new(first, value));
        if (value.Children == null)
            return;

        foreach (JsonData child in value.Children)
        {
            if (child.Name != null)
                _tokens.Add(new(JsonTokenType.PropertyName, child));

            AddTokens(child);
        }

        _tokens.Add(new(first + 1, value));
    }
}
