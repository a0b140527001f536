using System.IO;
using System.IO.Pipelines;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;
using System.Threading;
using System.Threading.Tasks;

namespace System.Text.Json;

// Each destination, with each way of naming the type.
public static partial class JsonSerializer
{
    public static string Serialize<TValue>(TValue value, JsonSerializerOptions? options = null) =>
        Encoding.UTF8.GetString(Write(value, typeof(TValue), options).Span);

    public static string Serialize(object? value, Type inputType, JsonSerializerOptions? options = null) =>
        Encoding.UTF8.GetString(Write(value, inputType, options).Span);

    public static string Serialize<TValue>(TValue value, JsonTypeInfo<TValue> jsonTypeInfo) =>
        Encoding.UTF8.GetString(Write(value, typeof(TValue), jsonTypeInfo.Options).Span);

    public static string Serialize(object? value, JsonTypeInfo jsonTypeInfo) =>
        Encoding.UTF8.GetString(Write(value, jsonTypeInfo.Type, jsonTypeInfo.Options).Span);

    public static string Serialize(object? value, Type inputType, JsonSerializerContext context) =>
        Encoding.UTF8.GetString(Write(value, inputType, context.Options).Span);

    public static void Serialize<TValue>(Stream utf8Json, TValue value, JsonSerializerOptions? options = null) =>
        Write(utf8Json, value, typeof(TValue), options);

    public static void Serialize(
        Stream utf8Json, object? value, Type inputType, JsonSerializerOptions? options = null) =>
        Write(utf8Json, value, inputType, options);

    public static void Serialize<TValue>(Stream utf8Json, TValue value, JsonTypeInfo<TValue> jsonTypeInfo) =>
        Write(utf8Json, value, typeof(TValue), jsonTypeInfo.Options);

    public static void Serialize(Stream utf8Json, object? value, JsonTypeInfo jsonTypeInfo) =>
        Write(utf8Json, value, jsonTypeInfo.Type, jsonTypeInfo.Options);

    public static void Serialize(Stream utf8Json, object? value, Type inputType, JsonSerializerContext context) =>
        Write(utf8Json, value, inputType, context.Options);

    public static void Serialize<TValue>(Utf8JsonWriter writer, TValue value, JsonSerializerOptions? options = null) =>
        WriteAndFlush(writer, value, typeof(TValue), options);

    public static void Serialize(
        Utf8JsonWriter writer, object? value, Type inputType, JsonSerializerOptions? options = null) =>
        WriteAndFlush(writer, value, inputType, options);

    public static void Serialize<TValue>(Utf8JsonWriter writer, TValue value, JsonTypeInfo<TValue> jsonTypeInfo) =>
        WriteAndFlush(writer, value, typeof(TValue), jsonTypeInfo.Options);

    public static void Serialize(Utf8JsonWriter writer, object? value, JsonTypeInfo jsonTypeInfo) =>
        WriteAndFlush(writer, value, jsonTypeInfo.Type, jsonTypeInfo.Options);

    public static void Serialize(Utf8JsonWriter writer, object? value, Type inputType, JsonSerializerContext context) =>
        WriteAndFlush(writer, value, inputType, context.Options);

    public static byte[] SerializeToUtf8Bytes<TValue>(TValue value, JsonSerializerOptions? options = null) =>
        Write(value, typeof(TValue), options).ToArray();

    public static byte[] SerializeToUtf8Bytes(object? value, Type inputType, JsonSerializerOptions? options = null) =>
        Write(value, inputType, options).ToArray();

    public static byte[] SerializeToUtf8Bytes<TValue>(TValue value, JsonTypeInfo<TValue> jsonTypeInfo) =>
        Write(value, typeof(TValue), jsonTypeInfo.Options).ToArray();

    public static byte[] SerializeToUtf8Bytes(object? value, JsonTypeInfo jsonTypeInfo) =>
        Write(value, jsonTypeInfo.Type, jsonTypeInfo.Options).ToArray();

    public static byte[] SerializeToUtf8Bytes(object? value, Type inputType, JsonSerializerContext context) =>
        Write(value, inputType, context.Options).ToArray();

    public static JsonDocument SerializeToDocument<TValue>(TValue value, JsonSerializerOptions? options = null) =>
        ToDocument(value, typeof(TValue), options);

    public static JsonDocument SerializeToDocument(
        object? value, Type inputType, JsonSerializerOptions? options = null) => ToDocument(value, inputType, options);

    public static JsonDocument SerializeToDocument<TValue>(TValue value, JsonTypeInfo<TValue> jsonTypeInfo) =>
        ToDocument(value, typeof(TValue), jsonTypeInfo.Options);

    public static JsonDocument SerializeToDocument(object? value, JsonTypeInfo jsonTypeInfo) =>
        ToDocument(value, jsonTypeInfo.Type, jsonTypeInfo.Options);

    public static JsonDocument SerializeToDocument(object? value, Type inputType, JsonSerializerContext context) =>
        ToDocument(value, inputType, context.Options);

    public static JsonElement SerializeToElement<TValue>(TValue value, JsonSerializerOptions? options = null) =>
        ToDocument(value, typeof(TValue), options).RootElement;

    public static JsonElement SerializeToElement(
        object? value, Type inputType, JsonSerializerOptions? options = null) =>
        ToDocument(value, inputType, options).RootElement;

    public static JsonElement SerializeToElement<TValue>(TValue value, JsonTypeInfo<TValue> jsonTypeInfo) =>
        ToDocument(value, typeof(TValue), jsonTypeInfo.Options).RootElement;

    public static JsonElement SerializeToElement(object? value, JsonTypeInfo jsonTypeInfo) =>
        ToDocument(value, jsonTypeInfo.Type, jsonTypeInfo.Options).RootElement;

    public static JsonElement SerializeToElement(object? value, Type inputType, JsonSerializerContext context) =>
        ToDocument(value, inputType, context.Options).RootElement;

    public static JsonNode? SerializeToNode<TValue>(TValue value, JsonSerializerOptions? options = null) =>
        JsonNode.From(ToDocument(value, typeof(TValue), options).RootElement, null);

    public static JsonNode? SerializeToNode(object? value, Type inputType, JsonSerializerOptions? options = null) =>
        JsonNode.From(ToDocument(value, inputType, options).RootElement, null);

    public static JsonNode? SerializeToNode<TValue>(TValue value, JsonTypeInfo<TValue> jsonTypeInfo) =>
        JsonNode.From(ToDocument(value, typeof(TValue), jsonTypeInfo.Options).RootElement, null);

    public static JsonNode? SerializeToNode(object? value, JsonTypeInfo jsonTypeInfo) =>
        JsonNode.From(ToDocument(value, jsonTypeInfo.Type, jsonTypeInfo.Options).RootElement, null);

    public static JsonNode? SerializeToNode(object? value, Type inputType, JsonSerializerContext context) =>
        JsonNode.From(ToDocument(value, inputType, context.Options).RootElement, null);

    public static Task SerializeAsync<TValue>(
        Stream utf8Json, TValue value, JsonSerializerOptions? options = null,
        CancellationToken cancellationToken = default) =>
        WriteAsync(utf8Json, value, typeof(TValue), options, cancellationToken);

    public static Task SerializeAsync(
        Stream utf8Json, object? value, Type inputType, JsonSerializerOptions? options = null,
        CancellationToken cancellationToken = default) =>
        WriteAsync(utf8Json, value, inputType, options, cancellationToken);

    public static Task SerializeAsync<TValue>(
        Stream utf8Json, TValue value, JsonTypeInfo<TValue> jsonTypeInfo,
        CancellationToken cancellationToken = default) =>
        WriteAsync(utf8Json, value, typeof(TValue), jsonTypeInfo.Options, cancellationToken);

    public static Task SerializeAsync(
        Stream utf8Json, object? value, JsonTypeInfo jsonTypeInfo, CancellationToken cancellationToken = default) =>
        WriteAsync(utf8Json, value, jsonTypeInfo.Type, jsonTypeInfo.Options, cancellationToken);

    public static Task SerializeAsync(
        Stream utf8Json, object? value, Type inputType, JsonSerializerContext context,
        CancellationToken cancellationToken = default) =>
        WriteAsync(utf8Json, value, inputType, context.Options, cancellationToken);

    public static Task SerializeAsync<TValue>(
        PipeWriter utf8Json, TValue value, JsonSerializerOptions? options = null,
        CancellationToken cancellationToken = default) =>
        WriteAsync(utf8Json.AsStream(), value, typeof(TValue), options, cancellationToken);

    public static Task SerializeAsync(
        PipeWriter utf8Json, object? value, Type inputType, JsonSerializerOptions? options = null,
        CancellationToken cancellationToken = default) =>
        WriteAsync(utf8Json.AsStream(), value, inputType, options, cancellationToken);

    public static Task SerializeAsync<TValue>(
        PipeWriter utf8Json, TValue value, JsonTypeInfo<TValue> jsonTypeInfo,
        CancellationToken cancellationToken = default) =>
        WriteAsync(utf8Json.AsStream(), value, typeof(TValue), jsonTypeInfo.Options, cancellationToken);

    public static Task SerializeAsync(
        PipeWriter utf8Json, object? value, JsonTypeInfo jsonTypeInfo, CancellationToken cancellationToken = default) =>
        WriteAsync(utf8Json.AsStream(), value, jsonTypeInfo.Type, jsonTypeInfo.Options, cancellationToken);

    public static Task SerializeAsync(
        PipeWriter utf8Json, object? value, Type inputType, JsonSerializerContext context,
        CancellationToken cancellationToken = default) =>
        WriteAsync(utf8Json.AsStream(), value, inputType, context.Options, cancellationToken);
}
