namespace System.Text.Json.Nodes;

// Making values.
public abstract partial class JsonValue
{
    [return: NotNullIfNotNull(nameof(value))]
    public static JsonValue? Create(string? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue Create(bool value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(bool? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue Create(byte value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(byte? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue Create(sbyte value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(sbyte? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue Create(char value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(char? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue Create(short value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(short? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue Create(ushort value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(ushort? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue Create(int value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(int? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue Create(uint value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(uint? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue Create(long value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(long? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue Create(ulong value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(ulong? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue Create(float value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(float? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue Create(double value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(double? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue Create(decimal value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(decimal? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue Create(DateTime value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(DateTime? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue Create(DateTimeOffset value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(DateTimeOffset? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue Create(Guid value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(Guid? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(JsonElement value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create(JsonElement? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create<T>(T? value, JsonNodeOptions? options = null) => Over(value, options);

    public static JsonValue? Create<T>(
        T? value, Serialization.Metadata.JsonTypeInfo<T> jsonTypeInfo, JsonNodeOptions? options = null) =>
        Over(value, options, jsonTypeInfo.Options);
}
