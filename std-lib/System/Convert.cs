namespace System;

/// <summary>Converts between the primitive types.</summary>
public static partial class Convert
{
    public static readonly object DBNull = System.DBNull.Value;

    public static bool IsDBNull([NotNullWhen(true)] object? value) => value is System.DBNull;

    public static TypeCode GetTypeCode(object? value) =>
        value == null
            ? TypeCode.Empty
            : value is IConvertible convertible ? convertible.GetTypeCode() : TypeCode.Object;

    [return: NotNullIfNotNull(nameof(value))]
    public static object? ChangeType(object? value, Type conversionType) => ChangeType(value, conversionType, null);

    [return: NotNullIfNotNull(nameof(value))]
    public static object? ChangeType(object? value, Type conversionType, IFormatProvider? provider)
    {
        Require.NotNull(conversionType, nameof(conversionType));
        if (value == null)
            return conversionType.IsValueType
                ? throw new InvalidCastException("Null cannot be converted to a value type.")
                : null;
        if (value.GetType() == conversionType)
            return value;

        TypeCode code = conversionType.IsEnum ? TypeCode.Object : Type.GetTypeCode(conversionType);
        return code == TypeCode.Object && conversionType != typeof(object)
            ? ((IConvertible)value).ToType(conversionType, provider)
            : ChangeType(value, code, provider);
    }

    [return: NotNullIfNotNull(nameof(value))]
    public static object? ChangeType(object? value, TypeCode typeCode) => ChangeType(value, typeCode, null);

    [return: NotNullIfNotNull(nameof(value))]
    public static object? ChangeType(object? value, TypeCode typeCode, IFormatProvider? provider) => typeCode switch
    {
        _ when value == null =>
            typeCode is TypeCode.Empty or TypeCode.String or TypeCode.Object
                ? null
                : throw new InvalidCastException("Null cannot be converted to a value type."),
        TypeCode.Object => value,
        TypeCode.Boolean => ToBoolean(value, provider),
        TypeCode.Char => ToChar(value, provider),
        TypeCode.SByte => ToSByte(value, provider),
        TypeCode.Byte => ToByte(value, provider),
        TypeCode.Int16 => ToInt16(value, provider),
        TypeCode.UInt16 => ToUInt16(value, provider),
        TypeCode.Int32 => ToInt32(value, provider),
        TypeCode.UInt32 => ToUInt32(value, provider),
        TypeCode.Int64 => ToInt64(value, provider),
        TypeCode.UInt64 => ToUInt64(value, provider),
        TypeCode.Single => ToSingle(value, provider),
        TypeCode.Double => ToDouble(value, provider),
        TypeCode.Decimal => ToDecimal(value, provider),
        TypeCode.DateTime => ToDateTime(value, provider),
        TypeCode.String => ((IConvertible)value)?.ToString(provider),
        _ => throw new InvalidCastException("Nothing converts to that type code."),
    };

    public static DateTime ToDateTime(object? value) => ToDateTime(value, null);

    public static DateTime ToDateTime(DateTime value) => value;

    public static DateTime ToDateTime(object? value, IFormatProvider? provider) =>
        value == null ? default : ((IConvertible)value).ToDateTime(provider);

    public static DateTime ToDateTime(string? value) => ToDateTime((object)value);

    public static DateTime ToDateTime(string? value, IFormatProvider? provider) => ToDateTime((object)value, provider);

    public static string ToString(DateTime value) => value.ToString();

    public static string ToString(DateTime value, IFormatProvider? provider) => value.ToString(provider);

    [return: NotNullIfNotNull(nameof(value))]
    public static string? ToString(string? value, IFormatProvider? provider) => value;

    [return: NotNullIfNotNull(nameof(value))]
    public static string? ToString(string? value) => value;

    public static string? ToString(object? value) => ToString(value, null);

    public static string? ToString(object? value, IFormatProvider? provider) => value switch
    {
        IConvertible convertible => convertible.ToString(provider),
        IFormattable formattable => formattable.ToString(null, provider),
        _ => value == null ? "" : value.ToString(),
    };

    public static string ToString(byte value, int toBase) => InBase(value, toBase, IntegerKind.Byte);

    public static string ToString(short value, int toBase) => InBase(value, toBase, IntegerKind.Int16);

    public static string ToString(int value, int toBase) => InBase(value, toBase, IntegerKind.Int32);

    public static string ToString(long value, int toBase) => InBase(value, toBase, IntegerKind.Int64);

    private static string InBase(long value, int radix, IntegerKind kind)
    {
        if (radix == 10)
            return value.ToString(CultureInfo.InvariantCulture);

        var text = new TextBuilder(stackalloc char[64]);
        IntegerFormatter.AppendBits(
            ref text, IntegerFormatter.BitsOf(value, kind), BitsPerDigit(radix), 0, upper: false);
        return text.ToString();
    }

    private static long ParseInBase(string value, int radix, IntegerKind kind)
    {
        if (radix == 10)
            return value == null ? 0 : IntegerParser.Parse(value, kind, NumberStyles.AllowLeadingSign, null);

        int bitsPerDigit = BitsPerDigit(radix);
        if (value == null)
            return 0;
        if (value.Length == 0)
            Throw.OutOfRange(nameof(value));
        if (value[0] == '-')
            Throw.Argument("Only a number in base 10 may have a minus sign.", null);

        ReadOnlySpan<char> text = value.AsSpan(value[0] == '+' ? 1 : 0);
        if (radix == 16 && text.StartsWith("0x", StringComparison.OrdinalIgnoreCase))
            text = text.Slice(2);

        ParseStatus status = IntegerParser.TryParseBits(text, bitsPerDigit, kind, out long bits);
        return status == ParseStatus.Parsed ? bits : throw IntegerParser.Failure(status, value, kind);
    }

    private static int BitsPerDigit(int radix) =>
        radix is 2 or 8 or 16 ? int.Log2(radix) : throw new ArgumentException("The base must be 2, 8, 10 or 16.");
}
