using System.IO;
using System.IO.Pipelines;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;
using System.Threading;
using System.Threading.Tasks;

namespace System.Text.Json;

// Each source, with each way of naming the type.
public static partial class JsonSerializer
{
    public static TValue? Deserialize<TValue>(string json, JsonSerializerOptions? options = null) =>
        (TValue)Read(JsonText.Encode(Require.Text(json, nameof(json))), typeof(TValue), options);

    public static object? Deserialize(string json, Type returnType, JsonSerializerOptions? options = null) =>
        Read(JsonText.Encode(Require.Text(json, nameof(json))), returnType, options);

    public static TValue? Deserialize<TValue>(string json, JsonTypeInfo<TValue> jsonTypeInfo) =>
        (TValue)Read(JsonText.Encode(Require.Text(json, nameof(json))), typeof(TValue), jsonTypeInfo.Options);

    public static object? Deserialize(string json, JsonTypeInfo jsonTypeInfo) =>
        Read(JsonText.Encode(Require.Text(json, nameof(json))), jsonTypeInfo.Type, jsonTypeInfo.Options);

    public static object? Deserialize(string json, Type returnType, JsonSerializerContext context) =>
        Read(JsonText.Encode(Require.Text(json, nameof(json))), returnType, context.Options);

    public static TValue? Deserialize<TValue>(ReadOnlySpan<char> json, JsonSerializerOptions? options = null) =>
        (TValue)Read(JsonText.Encode(json), typeof(TValue), options);

    public static object? Deserialize(
        ReadOnlySpan<char> json, Type returnType, JsonSerializerOptions? options = null) =>
        Read(JsonText.Encode(json), returnType, options);

    public static TValue? Deserialize<TValue>(ReadOnlySpan<char> json, JsonTypeInfo<TValue> jsonTypeInfo) =>
        (TValue)Read(JsonText.Encode(json), typeof(TValue), jsonTypeInfo.Options);

    public static object? Deserialize(ReadOnlySpan<char> json, JsonTypeInfo jsonTypeInfo) =>
        Read(JsonText.Encode(json), jsonTypeInfo.Type, jsonTypeInfo.Options);

    public static object? Deserialize(ReadOnlySpan<char> json, Type returnType, JsonSerializerContext context) =>
        Read(JsonText.Encode(json), returnType, context.Options);

    public static TValue? Deserialize<TValue>(ReadOnlySpan<byte> utf8Json, JsonSerializerOptions? options = null) =>
        (TValue)Read(utf8Json, typeof(TValue), options);

    public static object? Deserialize(
        ReadOnlySpan<byte> utf8Json, Type returnType, JsonSerializerOptions? options = null) =>
        Read(utf8Json, returnType, options);

    public static TValue? Deserialize<TValue>(ReadOnlySpan<byte> utf8Json, JsonTypeInfo<TValue> jsonTypeInfo) =>
        (TValue)Read(utf8Json, typeof(TValue), jsonTypeInfo.Options);

    public static object? Deserialize(ReadOnlySpan<byte> utf8Json, JsonTypeInfo jsonTypeInfo) =>
        Read(utf8Json, jsonTypeInfo.Type, jsonTypeInfo.Options);

    public static object? Deserialize(ReadOnlySpan<byte> utf8Json, Type returnType, JsonSerializerContext context) =>
        Read(utf8Json, returnType, context.Options);

    public static TValue? Deserialize<TValue>(Stream utf8Json, JsonSerializerOptions? options = null) =>
        (TValue)Read(JsonText.ReadAll(utf8Json).Span, typeof(TValue), options);

    public static object? Deserialize(Stream utf8Json, Type returnType, JsonSerializerOptions? options = null) =>
        Read(JsonText.ReadAll(utf8Json).Span, returnType, options);

    public static TValue? Deserialize<TValue>(Stream utf8Json, JsonTypeInfo<TValue> jsonTypeInfo) =>
        (TValue)Read(JsonText.ReadAll(utf8Json).Span, typeof(TValue), jsonTypeInfo.Options);

    public static object? Deserialize(Stream utf8Json, JsonTypeInfo jsonTypeInfo) =>
        Read(JsonText.ReadAll(utf8Json).Span, jsonTypeInfo.Type, jsonTypeInfo.Options);

    public static object? Deserialize(Stream utf8Json, Type returnType, JsonSerializerContext context) =>
        Read(JsonText.ReadAll(utf8Json).Span, returnType, context.Options);

    public static TValue? Deserialize<TValue>(ref Utf8JsonReader reader, JsonSerializerOptions? options = null) =>
        (TValue)Read(ref reader, typeof(TValue), options);

    public static object? Deserialize(
        ref Utf8JsonReader reader, Type returnType, JsonSerializerOptions? options = null) =>
        Read(ref reader, returnType, options);

    public static TValue? Deserialize<TValue>(ref Utf8JsonReader reader, JsonTypeInfo<TValue> jsonTypeInfo) =>
        (TValue)Read(ref reader, typeof(TValue), jsonTypeInfo.Options);

    public static object? Deserialize(ref Utf8JsonReader reader, JsonTypeInfo jsonTypeInfo) =>
        Read(ref reader, jsonTypeInfo.Type, jsonTypeInfo.Options);

    public static object? Deserialize(ref Utf8JsonReader reader, Type returnType, JsonSerializerContext context) =>
        Read(ref reader, returnType, context.Options);

    public static TValue? Deserialize<TValue>(this JsonDocument document, JsonSerializerOptions? options = null) =>
        (TValue)Read(document.RootElement.Raw, typeof(TValue), options);

    public static object? Deserialize(
        this JsonDocument document, Type returnType, JsonSerializerOptions? options = null) =>
        Read(document.RootElement.Raw, returnType, options);

    public static TValue? Deserialize<TValue>(this JsonDocument document, JsonTypeInfo<TValue> jsonTypeInfo) =>
        (TValue)Read(document.RootElement.Raw, typeof(TValue), jsonTypeInfo.Options);

    public static object? Deserialize(this JsonDocument document, JsonTypeInfo jsonTypeInfo) =>
        Read(document.RootElement.Raw, jsonTypeInfo.Type, jsonTypeInfo.Options);

    public static object? Deserialize(this JsonDocument document, Type returnType, JsonSerializerContext context) =>
        Read(document.RootElement.Raw, returnType, context.Options);

    public static TValue? Deserialize<TValue>(this JsonElement element, JsonSerializerOptions? options = null) =>
        (TValue)Read(element.Raw, typeof(TValue), options);

    public static object? Deserialize(
        this JsonElement element, Type returnType, JsonSerializerOptions? options = null) =>
        Read(element.Raw, returnType, options);

    public static TValue? Deserialize<TValue>(this JsonElement element, JsonTypeInfo<TValue> jsonTypeInfo) =>
        (TValue)Read(element.Raw, typeof(TValue), jsonTypeInfo.Options);

    public static object? Deserialize(this JsonElement element, JsonTypeInfo jsonTypeInfo) =>
        Read(element.Raw, jsonTypeInfo.Type, jsonTypeInfo.Options);

    public static object? Deserialize(this JsonElement element, Type returnType, JsonSerializerContext context) =>
        Read(element.Raw, returnType, context.Options);

    public static TValue? Deserialize<TValue>(this JsonNode? node, JsonSerializerOptions? options = null) =>
        (TValue)Read(Write(node, typeof(JsonNode), null).Span, typeof(TValue), options);

    public static object? Deserialize(this JsonNode? node, Type returnType, JsonSerializerOptions? options = null) =>
        Read(Write(node, typeof(JsonNode), null).Span, returnType, options);

    public static TValue? Deserialize<TValue>(this JsonNode? node, JsonTypeInfo<TValue> jsonTypeInfo) =>
        (TValue)Read(Write(node, typeof(JsonNode), null).Span, typeof(TValue), jsonTypeInfo.Options);

    public static object? Deserialize(this JsonNode? node, JsonTypeInfo jsonTypeInfo) =>
        Read(Write(node, typeof(JsonNode), null).Span, jsonTypeInfo.Type, jsonTypeInfo.Options);

    public static object? Deserialize(this JsonNode? node, Type returnType, JsonSerializerContext context) =>
        Read(Write(node, typeof(JsonNode), null).Span, returnType, context.Options);

    public static ValueTask<TValue?> DeserializeAsync<TValue>(
        Stream utf8Json, JsonSerializerOptions? options = null, CancellationToken cancellationToken = default) =>
        ReadAsync<TValue>(utf8Json, typeof(TValue), options, cancellationToken);

    public static ValueTask<object?> DeserializeAsync(
        Stream utf8Json, Type returnType, JsonSerializerOptions? options = null,
        CancellationToken cancellationToken = default) =>
        ReadAsync<object>(utf8Json, returnType, options, cancellationToken);

    public static ValueTask<TValue?> DeserializeAsync<TValue>(
        Stream utf8Json, JsonTypeInfo<TValue> jsonTypeInfo, CancellationToken cancellationToken = default) =>
        ReadAsync<TValue>(utf8Json, typeof(TValue), jsonTypeInfo.Options, cancellationToken);

    public static ValueTask<object?> DeserializeAsync(
        Stream utf8Json, JsonTypeInfo jsonTypeInfo, CancellationToken cancellationToken = default) =>
        ReadAsync<object>(utf8Json, jsonTypeInfo.Type, jsonTypeInfo.Options, cancellationToken);

    public static ValueTask<object?> DeserializeAsync(
        Stream utf8Json, Type returnType, JsonSerializerContext context,
        CancellationToken cancellationToken = default) =>
        ReadAsync<object>(utf8Json, returnType, context.Options, cancellationToken);

    public static IAsyncEnumerable<TValue?> DeserializeAsyncEnumerable<TValue>(
        Stream utf8Json, JsonSerializerOptions? options = null, CancellationToken cancellationToken = default) =>
        ReadEach<TValue>(utf8Json, false, options, cancellationToken);

    public static IAsyncEnumerable<TValue?> DeserializeAsyncEnumerable<TValue>(
        Stream utf8Json, bool topLevelValues, JsonSerializerOptions? options = null,
        CancellationToken cancellationToken = default) =>
        ReadEach<TValue>(utf8Json, topLevelValues, options, cancellationToken);

    public static IAsyncEnumerable<TValue?> DeserializeAsyncEnumerable<TValue>(
        Stream utf8Json, JsonTypeInfo<TValue> jsonTypeInfo, CancellationToken cancellationToken = default) =>
        ReadEach<TValue>(utf8Json, false, jsonTypeInfo.Options, cancellationToken);

    public static IAsyncEnumerable<TValue?> DeserializeAsyncEnumerable<TValue>(
        Stream utf8Json, JsonTypeInfo<TValue> jsonTypeInfo, bool topLevelValues,
        CancellationToken cancellationToken = default) =>
        ReadEach<TValue>(utf8Json, topLevelValues, jsonTypeInfo.Options, cancellationToken);

    public static ValueTask<TValue?> DeserializeAsync<TValue>(
        PipeReader utf8Json, JsonSerializerOptions? options = null, CancellationToken cancellationToken = default) =>
        ReadAsync<TValue>(utf8Json.AsStream(), typeof(TValue), options, cancellationToken);

    public static ValueTask<object?> DeserializeAsync(
        PipeReader utf8Json, Type returnType, JsonSerializerOptions? options = null,
        CancellationToken cancellationToken = default) =>
        ReadAsync<object>(utf8Json.AsStream(), returnType, options, cancellationToken);

    public static ValueTask<TValue?> DeserializeAsync<TValue>(
        PipeReader utf8Json, JsonTypeInfo<TValue> jsonTypeInfo, CancellationToken cancellationToken = default) =>
        ReadAsync<TValue>(utf8Json.AsStream(), typeof(TValue), jsonTypeInfo.Options, cancellationToken);

    public static ValueTask<object?> DeserializeAsync(
        PipeReader utf8Json, JsonTypeInfo jsonTypeInfo, CancellationToken cancellationToken = default) =>
        ReadAsync<object>(utf8Json.AsStream(), jsonTypeInfo.Type, jsonTypeInfo.Options, cancellationToken);

    public static ValueTask<object?> DeserializeAsync(
        PipeReader utf8Json, Type returnType, JsonSerializerContext context,
        CancellationToken cancellationToken = default) =>
        ReadAsync<object>(utf8Json.AsStream(), returnType, context.Options, cancellationToken);

    public static IAsyncEnumerable<TValue?> DeserializeAsyncEnumerable<TValue>(
        PipeReader utf8Json, JsonSerializerOptions? options = null, CancellationToken cancellationToken = default) =>
        ReadEach<TValue>(utf8Json.AsStream(), false, options, cancellationToken);

    public static IAsyncEnumerable<TValue?> DeserializeAsyncEnumerable<TValue>(
        PipeReader utf8Json, bool topLevelValues, JsonSerializerOptions? options = null,
        CancellationToken cancellationToken = default) =>
        ReadEach<TValue>(utf8Json.AsStream(), topLevelValues, options, cancellationToken);

    public static IAsyncEnumerable<TValue?> DeserializeAsyncEnumerable<TValue>(
        PipeReader utf8Json, JsonTypeInfo<TValue> jsonTypeInfo, CancellationToken cancellationToken = default) =>
        ReadEach<TValue>(utf8Json.AsStream(), false, jsonTypeInfo.Options, cancellationToken);

    public static IAsyncEnumerable<TValue?> DeserializeAsyncEnumerable<TValue>(
        PipeReader utf8Json, JsonTypeInfo<TValue> jsonTypeInfo, bool topLevelValues,
        CancellationToken cancellationToken = default) =>
        ReadEach<TValue>(utf8Json.AsStream(), topLevelValues, jsonTypeInfo.Options, cancellationToken);
}
