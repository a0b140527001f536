namespace System.Text.Json.Serialization;

/// <summary>Stands for a type that has no form in JSON.</summary>
internal sealed class RefusingConverter<T> : JsonConverter<T>
{
    public override T? Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) => throw Refusal();

    public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options) => throw Refusal();

    private static Exception Refusal() => new NotSupportedException($"{typeof(T)} has no form in JSON.");
}
