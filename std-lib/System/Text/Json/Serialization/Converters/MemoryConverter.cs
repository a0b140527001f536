namespace System.Text.Json.Serialization;

/// <summary>Converts a region of memory as the array of its elements.</summary>
internal sealed class MemoryConverter<TMemory, T>(JsonConverter<T[]> arrays) : JsonConverter<TMemory>
{
    public override TMemory Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options)
    {
        Memory<T> memory = reader.TokenType == JsonTokenType.Null
            ? default
            : arrays.Read(ref reader, typeof(T[]), options);
        return memory is TMemory writable ? writable : (TMemory)(object)(ReadOnlyMemory<T>)memory;
    }

    public override void Write(Utf8JsonWriter writer, TMemory value, JsonSerializerOptions options) =>
        arrays.Write(
            writer, (value is Memory<T> writable ? writable : (ReadOnlyMemory<T>)(object)value).ToArray(), options);
}
