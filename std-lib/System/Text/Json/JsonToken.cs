using System.Numerics;

namespace System.Text.Json;

/// <summary>A token's spelling, and its conversions, which readers and documents share.</summary>
internal readonly ref struct JsonToken(JsonTokenType type, ReadOnlySpan<byte> spelling, bool isEscaped)
{
    /// <summary>The source of an exception that says that a token is not what was asked for.</summary>
    public const string MismatchSource = "System.Text.Json";
    private const int MostExactDigits = 18;
    private const int StackLimit = 64;
    private readonly ReadOnlySpan<byte> _spelling = spelling;

    public bool Boolean =>
        type is JsonTokenType.True or JsonTokenType.False ? type == JsonTokenType.True : throw NotA("Boolean");

    public string String => type == JsonTokenType.Null ? null : JsonText.Decode(Quoted, isEscaped);

    public ReadOnlySpan<byte> Utf8 => JsonText.Unescape(Quoted, isEscaped);

    private ReadOnlySpan<byte> Quoted =>
        type is JsonTokenType.String or JsonTokenType.PropertyName ? _spelling : throw NotA("string");

    private ReadOnlySpan<byte> Digits => type == JsonTokenType.Number ? _spelling : throw NotA("number");

    public static Exception Mismatch(Exception failure)
    {
        failure.Source = MismatchSource;
        return failure;
    }

    public static T Require<T>(bool isConverted, in T value) =>
        isConverted ? value : throw Mismatch(new FormatException($"The JSON value is not a valid {typeof(T).Name}."));

    public static bool TryParse<T>(ReadOnlySpan<byte> digits, NumberStyles style, out T value) where T : INumberBase<T>
    {
        Span<char> text = digits.Length <= StackLimit ? stackalloc char[StackLimit] : new char[digits.Length];
        for (int i = 0; i < digits.Length; i++)
            text[i] = (char)digits[i];

        return T.TryParse(text[..digits.Length], style, NumberFormatInfo.InvariantInfo, out value);
    }

    public bool TryGetInteger<T>(out T value) where T : INumberBase<T>
    {
        ReadOnlySpan<byte> digits = Digits;
        if (digits.Length > MostExactDigits)
            return TryParse(digits, NumberStyles.AllowLeadingSign, out value);

        long whole = 0;
        value = default;
        foreach (byte digit in digits[(digits[0] == '-' ? 1 : 0)..])
        {
            if (digit is < (byte)'0' or > (byte)'9')
                return false;

            whole = 10 * whole + digit - '0';
        }

        whole = digits[0] == '-' ? -whole : whole;
        T narrowed = T.CreateSaturating(whole);
        value = long.CreateTruncating(narrowed) == whole ? narrowed : default;
        return long.CreateTruncating(value) == whole;
    }

    public bool TryGetReal<T>(out T value) where T : INumberBase<T> => TryParse(Digits, NumberStyles.Float, out value);

    public bool TryGetGuid(out Guid value) => Guid.TryParseExact(JsonText.Decode(Quoted, isEscaped), "D", out value);

    public bool TryGetDateTime(out DateTime value) => JsonDates.TryParse(Utf8, out value);

    public bool TryGetDateTimeOffset(out DateTimeOffset value) => JsonDates.TryParse(Utf8, out value);

    public bool TryGetBytes(out byte[] value)
    {
        string text = JsonText.Decode(Quoted, isEscaped);
        var bytes = new byte[text.Length / 4 * 3];
        value = Convert.TryFromBase64String(text, bytes, out int length) ? bytes[..length] : null;
        return value != null;
    }

    public Exception NotA(string kind) =>
        Mismatch(new InvalidOperationException($"A JSON token of type {type} is not a {kind}."));
}
