namespace System.Text.Json;

/// <summary>The types that JSON writes as one number or one string.</summary>
internal static class JsonScalars
{
    private static IFormatProvider Invariant => CultureInfo.InvariantCulture;

    public static bool IsNumber(Type type) =>
        !type.IsEnum && Type.GetTypeCode(type) is >= TypeCode.SByte and <= TypeCode.Decimal;

    public static bool IsScalar(Type type) => Type.GetTypeCode(type) != TypeCode.Object || Array.IndexOf(new[]
    {
        typeof(Guid),
        typeof(DateTimeOffset),
        typeof(DateOnly),
        typeof(TimeOnly),
        typeof(TimeSpan),
        typeof(Uri),
        typeof(Version),
        typeof(byte[])
    }, type) >= 0;

    public static string ToText(object value) => value switch
    {
        string text => text,
        bool truth => truth ? "true" : "false",
        DateTime time => time.ToString("yyyy-MM-ddTHH:mm:ss.FFFFFFFK", Invariant),
        DateTimeOffset time => time.ToString("yyyy-MM-ddTHH:mm:ss.FFFFFFFzzz", Invariant),
        DateOnly date => date.ToString("o"),
        TimeOnly time => time.ToTimeSpan().ToString(),
        Uri uri => uri.OriginalString,
        byte[] bytes => Convert.ToBase64String(bytes),
        double or float when !double.IsFinite(Convert.ToDouble(value)) =>
            throw new ArgumentException("JSON has only finite numbers."),
        _ => Convert.ToString(value, Invariant),
    };

    /// <summary>The value of a type that some text stands for, or null.</summary>
    public static object FromText(string text, Type type)
    {
        try
        {
            return Parse(text, type);
        }
        catch (Exception failure) when (failure is FormatException or OverflowException or ArgumentException)
        {
            return null;
        }
    }

    public static JsonValueKind KindFor(Type type, JsonData data) =>
        type == typeof(bool)
            ? data.Kind == JsonValueKind.False ? JsonValueKind.False : JsonValueKind.True
            : IsNumber(type) ? JsonValueKind.Number : JsonValueKind.String;

    public static T Get<T>(JsonData data) =>
        TryGet(data, out T value)
            ? value
            : throw new FormatException("'" + data.Text + "' is not a value of type " + typeof(T) + ".");

    public static bool TryGet<T>(JsonData data, out T value)
    {
        Type type = Nullable.GetUnderlyingType(typeof(T)) ?? typeof(T);
        object parsed = FromText(data.Expect(KindFor(type, data)).Text ?? data.Raw, type);
        value = parsed == null ? default : (T)parsed;
        return parsed != null;
    }

    private static object Parse(string text, Type type)
    {
        if (type.IsEnum)
            return Enum.Parse(type, text, true);
        if (type == typeof(decimal))
            return decimal.Parse(text, NumberStyles.Float, Invariant);
        if (type == typeof(Guid))
            return Guid.Parse(text);
        if (type == typeof(TimeSpan))
            return TimeSpan.Parse(text);
        if (type == typeof(TimeOnly))
            return TimeOnly.Parse(text, Invariant);
        if (type == typeof(DateOnly))
            return DateOnly.ParseExact(text, "o");
        if (type == typeof(DateTime))
            return Iso(text)?.ToDateTime(DateTimeStyles.RoundtripKind);
        if (type == typeof(DateTimeOffset))
            return Iso(text)?.ToOffset(DateTimeStyles.None);
        if (type == typeof(Uri))
            return new Uri(text, UriKind.RelativeOrAbsolute);
        if (type == typeof(Version))
            return Version.Parse(text);

        return type == typeof(byte[]) ? Convert.FromBase64String(text) : Convert.ChangeType(text, type, Invariant);
    }

    private static DateTimeFields Iso(string text) =>
        DateTimeParser.ParseExact(
            text,
            new[] { "yyyy-MM-ddTHH:mm:ss.FFFFFFFK", "yyyy-MM-ddTHH:mmK", "yyyy-MM-dd" },
            Invariant,
            DateTimeStyles.None);
}
