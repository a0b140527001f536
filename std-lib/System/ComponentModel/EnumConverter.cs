namespace System.ComponentModel;

/// <summary>Converts the values of an enum to and from their names.</summary>
public class EnumConverter(Type type) : TypeConverter
{
    protected Type EnumType => type;

    public override bool CanConvertFrom(ITypeDescriptorContext? context, Type sourceType) =>
        sourceType == typeof(string);

    public override object? ConvertFrom(ITypeDescriptorContext? context, CultureInfo? culture, object value)
    {
        if (value is not string text)
            return base.ConvertFrom(context, culture, value);
        return Enum.TryParse(type, text, ignoreCase: true, out object parsed)
            ? parsed
            : throw new FormatException($"'{text}' is not a value of {type.Name}.");
    }

    public override bool IsValid(ITypeDescriptorContext? context, object? value) => Enum.IsDefined(type, value);
}
