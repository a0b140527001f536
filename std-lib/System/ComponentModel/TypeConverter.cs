namespace System.ComponentModel;

/// <summary>Converts the values of one type to and from others, chiefly text. This base only writes text.</summary>
public class TypeConverter
{
    public bool CanConvertFrom(Type sourceType) => CanConvertFrom(null, sourceType);

    public virtual bool CanConvertFrom(ITypeDescriptorContext? context, Type sourceType) => false;

    public bool CanConvertTo([NotNullWhen(true)] Type? destinationType) => CanConvertTo(null, destinationType);

    public virtual bool CanConvertTo(ITypeDescriptorContext? context, [NotNullWhen(true)] Type? destinationType) =>
        destinationType == typeof(string);

    public object? ConvertFrom(object value) => ConvertFrom(null, CultureInfo.CurrentCulture, value);

    public virtual object? ConvertFrom(ITypeDescriptorContext? context, CultureInfo? culture, object value) =>
        throw GetConvertFromException(value);

    public object? ConvertFromString(string text) => ConvertFrom(null, null, text);

    public object? ConvertFromString(ITypeDescriptorContext? context, CultureInfo? culture, string text) =>
        ConvertFrom(context, culture, text);

    public object? ConvertFromInvariantString(string text) => ConvertFrom(null, CultureInfo.InvariantCulture, text);

    public object? ConvertTo(object? value, Type destinationType) => ConvertTo(null, null, value, destinationType);

    public virtual object? ConvertTo(
        ITypeDescriptorContext? context, CultureInfo? culture, object? value, Type destinationType)
    {
        Require.NotNull(destinationType, nameof(destinationType));
        return destinationType == typeof(string)
            ? CompositeFormatter.FormatItem(value, null, culture) ?? ""
            : throw GetConvertToException(value, destinationType);
    }

    public string? ConvertToString(object? value) => ConvertToString(null, CultureInfo.CurrentCulture, value);

    public string? ConvertToString(ITypeDescriptorContext? context, CultureInfo? culture, object? value) =>
        (string)ConvertTo(context, culture, value, typeof(string));

    public string? ConvertToInvariantString(object? value) =>
        ConvertToString(null, CultureInfo.InvariantCulture, value);

    public bool IsValid(object value) => IsValid(null, value);

    public virtual bool IsValid(ITypeDescriptorContext? context, object? value)
    {
        if (value != null && !CanConvertFrom(context, value.GetType()))
            return false;
        try
        {
            ConvertFrom(context, CultureInfo.InvariantCulture, value);
            return true;
        }
        catch (Exception)
        {
            return false;
        }
    }

    protected Exception GetConvertFromException(object? value) =>
        throw new NotSupportedException($"{GetType().Name} cannot convert from '{value?.GetType()}'.");

    protected Exception GetConvertToException(object? value, Type destinationType) =>
        throw new NotSupportedException(
            $"{GetType().Name} cannot convert '{value?.GetType()}' to '{destinationType}'.");
}
