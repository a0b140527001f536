using System.Linq;
using System.Threading.Tasks;

namespace System.Text.Json.Serialization;

/// <summary>Converts an asynchronous sequence as a plain one, waiting for each element.</summary>
internal sealed class AsyncSequenceConverter<T, TItem> : JsonConverter<T> where T : IAsyncEnumerable<TItem>
{
    public override T Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        options.ConverterOf<IEnumerable<TItem>>().Read(ref reader, typeof(IEnumerable<TItem>), options)
            .ToAsyncEnumerable() is T sequence
            ? sequence
            : throw new NotSupportedException($"{typeof(T)} cannot be made from JSON.");

    public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options) =>
        options.ConverterOf<IEnumerable<TItem>>().Write(writer, value.ToBlockingEnumerable(), options);
}
