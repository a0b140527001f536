namespace System;

/// <summary>Converts between the primitive types, and bytes to and from text.</summary>
public static partial class Convert
{
    private const string Base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    public static bool IsDBNull(object value) => value is DBNull;

    public static TypeCode GetTypeCode(object value) =>
        value == null
            ? TypeCode.Empty
            : value is IConvertible convertible ? convertible.GetTypeCode() : TypeCode.Object;

    public static object ChangeType(object value, Type conversionType) => ChangeType(value, conversionType, null);

    public static object ChangeType(object value, Type conversionType, IFormatProvider provider)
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

    public static object ChangeType(object value, TypeCode typeCode) => ChangeType(value, typeCode, null);

    public static object ChangeType(object value, TypeCode typeCode, IFormatProvider provider) => typeCode switch
    {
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

    public static DateTime ToDateTime(object value) => ToDateTime(value, null);

    public static DateTime ToDateTime(object value, IFormatProvider provider) =>
        value == null ? default : ((IConvertible)value).ToDateTime(provider);

    public static DateTime ToDateTime(string value) => ToDateTime((object)value);

    public static DateTime ToDateTime(string value, IFormatProvider provider) => ToDateTime((object)value, provider);

    public static int ToInt32(DateTime value) => ToInt32((object)value);

    public static long ToInt64(DateTime value) => ToInt64((object)value);

    public static string ToString(DateTime value) => value.ToString();

    public static string ToString(string value) => value;

    public static string ToString(object value) => ToString(value, null);

    public static string ToString(object value, IFormatProvider provider) => value switch
    {
        IConvertible convertible => convertible.ToString(provider),
        IFormattable formattable => formattable.ToString(null, provider),
        _ => value == null ? "" : value.ToString(),
    };

    public static string ToString(byte value, int toBase) => InBase(value, toBase, IntegerKind.Byte);

    public static string ToString(short value, int toBase) => InBase(value, toBase, IntegerKind.Int16);

    public static string ToString(int value, int toBase) => InBase(value, toBase, IntegerKind.Int32);

    public static string ToString(long value, int toBase) => InBase(value, toBase, IntegerKind.Int64);

    public static string ToHexString(byte[] inArray) => ToHex(Require.Elements(inArray, nameof(inArray)), true);

    public static string ToHexString(byte[] inArray, int offset, int length) =>
        ToHex(Require.Elements(inArray, nameof(inArray)).Slice(offset, length), true);

    public static string ToHexString(ReadOnlySpan<byte> bytes) => ToHex(bytes, true);

    public static string ToHexStringLower(byte[] inArray) => ToHex(Require.Elements(inArray, nameof(inArray)), false);

    public static string ToHexStringLower(ReadOnlySpan<byte> bytes) => ToHex(bytes, false);

    public static byte[] FromHexString(string s) => FromHexString(Require.Text(s, nameof(s)));

    public static byte[] FromHexString(ReadOnlySpan<char> chars)
    {
        if (chars.Length % 2 != 0)
            throw new FormatException("Hexadecimal text has two digits for each byte.");

        var bytes = new byte[chars.Length / 2];
        for (int i = 0; i < bytes.Length; i++)
            bytes[i] = byte.Parse(chars.Slice(2 * i, 2), NumberStyles.AllowHexSpecifier);

        return bytes;
    }

    public static string ToBase64String(byte[] inArray, Base64FormattingOptions options) =>
        ToBase64String(Require.Elements(inArray, nameof(inArray)), options);

    public static string ToBase64String(byte[] inArray) => ToBase64String(inArray, 0, inArray?.Length ?? 0);

    public static string ToBase64String(byte[] inArray, int offset, int length) =>
        ToBase64String(Require.Elements(inArray, nameof(inArray)).Slice(offset, length));

    public static string ToBase64String(
        ReadOnlySpan<byte> bytes, Base64FormattingOptions options = Base64FormattingOptions.None)
    {
        const int BytesPerLine = 57;
        int length = bytes.Length;
        var text = new TextBuilder((length + 2) / 3 * 4);
        for (int start = 0; start < length; start += 3)
        {
            if (options == Base64FormattingOptions.InsertLineBreaks && start > 0 && start % BytesPerLine == 0)
                text.Append("\r\n");

            int count = Math.Min(3, length - start);
            int group = 0;
            for (int i = 0; i < 3; i++)
                group = group << 8 | (i < count ? bytes[start + i] : 0);

            for (int i = 0; i < 4; i++)
                text.Append(i <= count ? Base64Digits[group >> (18 - 6 * i) & 63] : '=');
        }

        return text.ToString();
    }

    public static byte[] FromBase64String(string s) =>
        DecodeBase64(s) ?? throw new FormatException("The text is not valid base 64.");

    public static bool TryFromBase64String(string s, Span<byte> bytes, out int bytesWritten)
    {
        byte[] decoded = DecodeBase64(s);
        bool fits = decoded != null && decoded.AsSpan().TryCopyTo(bytes);
        bytesWritten = fits ? decoded.Length : 0;
        return fits;
    }

    private static byte[] DecodeBase64(string s)
    {
        Require.NotNull(s, nameof(s));
        string padded = string.Concat(s.Split(' ', '\t', '\r', '\n'));
        ReadOnlySpan<char> text = padded.AsSpan().TrimEnd('=');
        if (padded.Length % 4 != 0 || padded.Length - text.Length > 2 || text.IndexOfAnyExcept(Base64Digits.Text) >= 0)
            return null;

        var bytes = new byte[text.Length * 3L / 4];
        int bits = 0;
        int available = 0;
        int count = 0;
        foreach (char c in text)
        {
            bits = bits << 6 | Base64Digits.IndexOf(c);
            available += 6;
            if (available >= 8)
                bytes[count++] = (byte)(bits >> (available -= 8));
        }

        return bytes;
    }

    private static string ToHex(ReadOnlySpan<byte> bytes, bool upper)
    {
        var text = new TextBuilder(2 * bytes.Length);
        foreach (byte value in bytes)
        {
            text.Append(IntegerFormatter.Digit(value >> 4, upper));
            text.Append(IntegerFormatter.Digit(value & 15, upper));
        }

        return text.ToString();
    }

    private static string InBase(long value, int radix, IntegerKind kind) =>
        radix == 10
            ? value.ToString()
            : IntegerFormatter.InPowerOfTwo(IntegerFormatter.BitsOf(value, kind), BitsPerDigit(radix), false);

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
