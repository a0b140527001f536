namespace System.ComponentModel;

/// <summary>The converter of each of the library's types that can be read from text.</summary>
internal sealed class ParsingConverter(Type type, Func<string, CultureInfo, object> parse) : TypeConverter
{
    private bool IsNumber => type.Code is >= TypeCode.SByte and <= TypeCode.Decimal;

    /// <summary>Null for a type that has no text form.</summary>
    public static TypeConverter For(Type type) =>
        ParserOf(type) is { } parse ? new ParsingConverter(type, parse) : null;

    public override bool CanConvertFrom(ITypeDescriptorContext context, Type sourceType) =>
        sourceType == typeof(string);

    public override bool CanConvertTo(ITypeDescriptorContext context, Type destinationType) =>
        base.CanConvertTo(context, destinationType) || (IsNumber && destinationType is { IsPrimitive: true });

    public override object ConvertFrom(ITypeDescriptorContext context, CultureInfo culture, object value)
    {
        try
        {
            return value is string text
                ? parse(type == typeof(string) || text.Length == 1 ? text : text.Trim(), culture)
                : base.ConvertFrom(context, culture, value);
        }
        catch (Exception failure) when (IsNumber && failure is FormatException or OverflowException)
        {
            throw new ArgumentException($"'{value}' is not a value of {type.Name}.", nameof(value), failure);
        }
    }

    public override object ConvertTo(
        ITypeDescriptorContext context, CultureInfo culture, object value, Type destinationType) =>
        IsNumber && destinationType is { IsPrimitive: true }
            ? Convert.ChangeType(value, destinationType, culture)
            : base.ConvertTo(context, culture, value, destinationType);

    private static Func<string, CultureInfo, object> ParserOf(Type type) => type switch
    {
        { Code: >= TypeCode.SByte and <= TypeCode.UInt64 } => (text, culture) => text switch
        {
            ['#', .. string digits] => Convert.ChangeType(Convert.ToUInt64(digits, 16), type),
            ['0', 'x' or 'X', ..] => Convert.ChangeType(Convert.ToUInt64(text, 16), type),
            _ => Convert.ChangeType(text, type, culture),
        },
        { Code: >= TypeCode.Boolean } => (text, culture) => Convert.ChangeType(text, type, culture),
        _ when type == typeof(DateTimeOffset) => (text, culture) => DateTimeOffset.Parse(text, culture),
        _ when type == typeof(DateOnly) => (text, culture) => DateOnly.Parse(text, culture),
        _ when type == typeof(TimeOnly) => (text, culture) => TimeOnly.Parse(text, culture),
        _ when type == typeof(TimeSpan) => (text, culture) => TimeSpan.Parse(text, culture),
        _ when type == typeof(Guid) => (text, _) => Guid.Parse(text),
        _ when type == typeof(Version) => (text, _) => Version.Parse(text),
        _ when type == typeof(Uri) => (text, _) => new Uri(text, UriKind.RelativeOrAbsolute),
        _ => null,
    };
}
