namespace System.Text.Json.Serialization;

/// <summary>The converters of the types, other than strings, that JSON writes as strings.</summary>
internal static class TextConverters
{
    private delegate bool Parser<T>(JsonToken token, out T value);

    private static CultureInfo Invariant => CultureInfo.InvariantCulture;

    /// <summary>Null for any other type.</summary>
    public static JsonConverter For(Type type) => type.Assembly != typeof(object).Assembly ? null : type.Name switch
    {
        nameof(Char) =>
            new Text<char>(value => value.ToString(), (token, out value) => char.TryParse(token.String, out value)),
        nameof(Guid) => new Text<Guid>(value => value.ToString(), (token, out value) => token.TryGetGuid(out value)),
        nameof(DateTime) => new Text<DateTime>(JsonDates.Format, (token, out value) => token.TryGetDateTime(out value)),
        nameof(DateTimeOffset) =>
            new Text<DateTimeOffset>(JsonDates.Format, (token, out value) => token.TryGetDateTimeOffset(out value)),
        nameof(DateOnly) =>
            new Text<DateOnly>(
                value => value.ToString("O"),
                (token, out value) => DateOnly.TryParseExact(token.String, "O", out value)),
        nameof(TimeOnly) =>
            new Text<TimeOnly>(
                value => value.ToTimeSpan().ToString(),
                (token, out value) => TimeOnly.TryParse(token.String, Invariant, out value)),
        nameof(TimeSpan) =>
            new Text<TimeSpan>(
                value => value.ToString(), (token, out value) => TimeSpan.TryParse(token.String, Invariant, out value)),
        nameof(Version) =>
            new Text<Version>(
                value => value.ToString(), (token, out value) => Version.TryParse(token.String, out value)),
        nameof(Uri) =>
            new Text<Uri>(
                value => value.OriginalString,
                (token, out value) => Uri.TryCreate(token.String, UriKind.RelativeOrAbsolute, out value)),
        nameof(Byte) + "[]" =>
            new Text<byte[]>(Convert.ToBase64String, (token, out value) => token.TryGetBytes(out value)),
        _ => null,
    };

    private sealed class Text<T>(Func<T, string> format, Parser<T> parse) : JsonConverter<T>
    {
        public override T? Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
            parse(reader.Token, out T value) ? value : throw Unfit();

        // Only characters and addresses can hold anything that has to be escaped.
        public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options)
        {
            if (value is char or Uri)
                writer.WriteStringValue(format(value));
            else
                writer.WriteUnescaped(format(value));
        }

        public override T ReadAsPropertyName(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
            Read(ref reader, type, options);

        public override void WriteAsPropertyName(
            Utf8JsonWriter writer, [DisallowNull] T value, JsonSerializerOptions options) =>
            writer.WritePropertyName(format(value));
    }
}
