using System.IO;
using System.Text.Json.Serialization;
using System.Threading;
using System.Threading.Tasks;

namespace System.Text.Json;

/// <summary>Turns objects into JSON and back, by reflection.</summary>
public static partial class JsonSerializer
{
    public static bool IsReflectionEnabledByDefault => true;

    private static void Write(Utf8JsonWriter writer, object value, Type type, JsonSerializerOptions options)
    {
        Require.NotNull(writer, nameof(writer));
        if (value != null && !type.IsInstanceOfType(value))
            throw Errors.WrongType(value, type, nameof(value));

        options ??= JsonSerializerOptions.Default;
        if (writer.CurrentDepth == 0)
            writer.References = options.ReferenceHandler?.CreateResolver();

        options.GetConverter(type).WriteObject(writer, value, options);
    }

    private static void WriteAndFlush(Utf8JsonWriter writer, object value, Type type, JsonSerializerOptions options)
    {
        Write(writer, value, type, options);
        if (writer.CurrentDepth == 0)
            writer.Flush();
    }

    private static ReadOnlyMemory<byte> Write(object value, Type type, JsonSerializerOptions options)
    {
        var writer = new Utf8JsonWriter(options?.ForWriter ?? default);
        Write(writer, value, type, options);
        return writer.Pending;
    }

    private static void Write(Stream stream, object value, Type type, JsonSerializerOptions options)
    {
        stream.Write(Write(value, type, options).Span);
        stream.Flush();
    }

    private static async Task WriteAsync(
        Stream stream, object value, Type type, JsonSerializerOptions options, CancellationToken cancellation)
    {
        await stream.WriteAsync(Write(value, type, options), cancellation).ConfigureAwait(false);
        await stream.FlushAsync(cancellation).ConfigureAwait(false);
    }

    private static JsonDocument ToDocument(object value, Type type, JsonSerializerOptions options) =>
        JsonDocument.Parse(Write(value, type, options), new JsonDocumentOptions { MaxDepth = int.MaxValue });

    private static object Read(ReadOnlySpan<byte> json, Type type, JsonSerializerOptions options)
    {
        var reader = new Utf8JsonReader(json, options?.ForReader ?? default);
        return Read(ref reader, type, options, isWhole: true);
    }

    private static object Read(
        ref Utf8JsonReader reader, Type type, JsonSerializerOptions options, bool isWhole = false)
    {
        Require.NotNull(type, "returnType");
        options ??= JsonSerializerOptions.Default;
        JsonConverter converter = options.GetConverter(type);
        reader.References ??= options.ReferenceHandler?.CreateResolver();
        try
        {
            object value =
                reader.TryReachValue() ? converter.ReadObject(ref reader, options) : throw new JsonException();
            if (isWhole)
                reader.Read();

            return value;
        }
        catch (JsonException failure) when (failure.Path == null)
        {
            throw Placed(
                failure is JsonReaderException
                    ? new JsonException(failure.Problem, failure) { StatesPlace = true }
                    : failure, reader);
        }
        catch (Exception failure) when (failure is InvalidOperationException or FormatException
            && failure.Source == JsonToken.MismatchSource)
        {
            throw Placed(
                JsonException.Unplaced($"The JSON value cannot be converted. {failure.Message}", failure), reader);
        }
    }

    private static async ValueTask<T> ReadAsync<T>(
        Stream stream, Type type, JsonSerializerOptions options, CancellationToken cancellation) =>
        (T)Read((await JsonText.ReadAllAsync(stream, cancellation).ConfigureAwait(false)).Span, type, options);

    /// <summary>
    /// Gives each element of an array, or each of several top-level values, as soon as it has arrived.
    /// </summary>
    private static async IAsyncEnumerable<T> ReadEach<T>(
        Stream stream, bool topLevelValues, JsonSerializerOptions options,
        [EnumeratorCancellation] CancellationToken cancellation)
    {
        options ??= JsonSerializerOptions.Default;
        var state = new JsonReaderState(options.ForReader with { AllowMultipleValues = topLevelValues });
        var (buffer, values) = (new byte[options.DefaultBufferSize], new List<T>());
        for (int length = 0, read = -1; read != 0;)
        {
            if (length == buffer.Length)
                Array.Resize(ref buffer, 2 * length);

            length += read = await stream.ReadAsync(buffer.AsMemory(length), cancellation).ConfigureAwait(false);
            int used =
                ReadWhole(new Utf8JsonReader(buffer.AsSpan(0, length), read == 0, state), ref state, values, options);
            Array.Copy(buffer, used, buffer, 0, length -= used);
            foreach (T value in values)
                yield return value;

            values.Clear();
        }
    }

    /// <summary>Reads the values that a block holds whole, and returns how many bytes they took.</summary>
    private static int ReadWhole<T>(
        Utf8JsonReader reader, ref JsonReaderState state, List<T> values, JsonSerializerOptions options)
    {
        for (Utf8JsonReader ahead = reader; ahead.Read(); ahead = reader)
        {
            bool isBracket = ahead.CurrentDepth == 0 && !state.Options.AllowMultipleValues;
            if (isBracket && ahead.TokenType is not (JsonTokenType.StartArray or JsonTokenType.EndArray))
                throw Placed(JsonException.Unplaced("The JSON value is not an array."), ahead);

            Utf8JsonReader end = ahead;
            if (!isBracket && !end.TrySkip())
                break;
            if (!isBracket)
                values.Add((T)Read(ref ahead, typeof(T), options));

            reader = end;
        }

        state = reader.CurrentState;
        return (int)reader.BytesConsumed;
    }

    private static JsonException Placed(JsonException failure, Utf8JsonReader reader)
    {
        failure.Place(PathTo(reader), reader.Place.Line, reader.Place.Column);
        return failure;
    }

    // Keeping the path up to date would slow every read, so it is worked out afterwards by reading the text again.
    private static string PathTo(Utf8JsonReader failed)
    {
        var steps = new List<(string Name, int Index)>();
        var again = new Utf8JsonReader(failed.Text[..(int)failed.TokenStartIndex], false, new(failed.Options));
        try
        {
            while (again.Read())
                Follow(
                    steps, again.TokenType, again.TokenType == JsonTokenType.PropertyName ? again.GetString() : null);
        }
        catch (JsonException)
        {
            // The reader was given only a part of the text.
            return "$";
        }

        if (failed.TokenType == JsonTokenType.EndObject || failed.TokenType == JsonTokenType.EndArray)
            steps = steps[..Math.Min(failed.CurrentDepth, steps.Count)];
        else if (failed.TokenType == JsonTokenType.PropertyName && steps.Count > 0)
            steps[^1] = (failed.GetString(), -1);

        return "$"
            + string.Concat(steps.ConvertAll(step => step is (null, < 0) ? "" : JsonText.Step(step.Name, step.Index)));
    }

    /// <summary>
    /// Moves a path past a token. In an array the step is to the next element, and in an object its index is negative.
    /// </summary>
    private static void Follow(List<(string Name, int Index)> steps, JsonTokenType token, string name)
    {
        if (token is JsonTokenType.EndObject or JsonTokenType.EndArray)
            steps.RemoveAt(steps.Count - 1);

        if (token is JsonTokenType.StartObject or JsonTokenType.StartArray)
            steps.Add((null, token == JsonTokenType.StartArray ? 0 : -1));
        else if (steps is [.., (_, int index)])
            steps[^1] = (name, index < 0 ? index : index + 1);
    }
}
