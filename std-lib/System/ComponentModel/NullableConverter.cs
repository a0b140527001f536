namespace System.ComponentModel;

/// <summary>Converts nullable values as their underlying type does, with empty text for null.</summary>
public class NullableConverter(Type type) : TypeConverter
{
    public Type NullableType => type;

    public Type UnderlyingType { get; } =
        Nullable.GetUnderlyingType(type) ?? throw new ArgumentException("The type is not nullable.", nameof(type));

    public TypeConverter UnderlyingTypeConverter => TypeDescriptor.GetConverter(UnderlyingType);

    public override bool CanConvertFrom(ITypeDescriptorContext? context, Type sourceType) =>
        sourceType == UnderlyingType || UnderlyingTypeConverter.CanConvertFrom(context, sourceType);

    public override object? ConvertFrom(ITypeDescriptorContext? context, CultureInfo? culture, object? value) =>
        value is null or "" ? null
        : value.GetType() == UnderlyingType ? value
        : UnderlyingTypeConverter.ConvertFrom(context, culture, value);

    public override object? ConvertTo(
        ITypeDescriptorContext? context, CultureInfo? culture, object? value, Type destinationType) =>
        UnderlyingTypeConverter.ConvertTo(context, culture, value, destinationType);
}
