using System.Numerics;

namespace System.Text.Json.Serialization;

/// <summary>Converts numbers, which the options may let stand in quotes.</summary>
internal sealed class NumberConverter<T> : JsonConverter<T> where T : INumberBase<T>
{
    private static bool IsReal =>
        typeof(T) == typeof(double) || typeof(T) == typeof(float) || typeof(T) == typeof(decimal)
        || typeof(T) == typeof(Half);

    public override T? Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options)
    {
        if (reader.TokenType == JsonTokenType.Number)
            return (IsReal ? reader.Token.TryGetReal(out T value) : reader.Token.TryGetInteger(out value))
                ? value
                : throw Unfit();

        T quoted =
            reader.TokenType == JsonTokenType.String ? ReadAsPropertyName(ref reader, type, options) : throw Unfit();
        JsonNumberHandling needed = JsonNumberHandling.AllowReadingFromString
            | (T.IsFinite(quoted) ? 0 : JsonNumberHandling.AllowNamedFloatingPointLiterals);
        return (options.NumberHandling & needed) != 0 ? quoted : throw Unfit();
    }

    public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options)
    {
        JsonNumberHandling quoting = JsonNumberHandling.WriteAsString
            | (T.IsFinite(value) ? 0 : JsonNumberHandling.AllowNamedFloatingPointLiterals);
        if ((options.NumberHandling & quoting) != 0)
            writer.WriteStringValue(value.ToString(null, NumberFormatInfo.InvariantInfo));
        else
            writer.WriteNumeral(value);
    }

    public override T ReadAsPropertyName(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        JsonToken.TryParse(
            reader.Token.Utf8,
            NumberStyles.AllowLeadingSign | (IsReal ? NumberStyles.AllowDecimalPoint | NumberStyles.AllowExponent : 0),
            out T value) ? value : throw Unfit();

    public override void WriteAsPropertyName(
        Utf8JsonWriter writer, [DisallowNull] T value, JsonSerializerOptions options) =>
        writer.WritePropertyName(value.ToString(null, NumberFormatInfo.InvariantInfo));
}
