using System;

namespace Microsoft.VisualBasic.CompilerServices;

/// <summary>The conversions that <c>CStr</c>, <c>CInt</c> and their relatives compile to. <c>True</c> is -1.</summary>
public sealed class Conversions
{
    private const NumberStyles AnyNumber = NumberStyles.Float | NumberStyles.AllowThousands;

    private Conversions()
    {
    }

    public static string? ToString(object? Value) => Value switch
    {
        null => null,
        char[] characters => new string(characters),
        Enum member => member.ToString("D"),
        IConvertible => Value.ToString(),
        _ => throw CannotConvert(Value, "String"),
    };

    public static string ToString(bool Value) => Value.ToString();

    public static string ToString(char Value) => Value.ToString();

    public static string ToString(byte Value) => Value.ToString();

    public static string ToString(short Value) => Value.ToString();

    public static string ToString(int Value) => Value.ToString();

    public static string ToString(uint Value) => Value.ToString();

    public static string ToString(long Value) => Value.ToString();

    public static string ToString(ulong Value) => Value.ToString();

    public static string ToString(float Value) => Value.ToString();

    public static string ToString(double Value) => Value.ToString();

    public static string ToString(decimal Value) => Value.ToString();

    public static sbyte ToSByte(string? Value) => (sbyte)Math.Round(ToDecimal(Value));

    public static sbyte ToSByte(object? Value) => (sbyte)Math.Round(ToDecimal(Value));

    public static byte ToByte(string? Value) => (byte)Math.Round(ToDecimal(Value));

    public static byte ToByte(object? Value) => (byte)Math.Round(ToDecimal(Value));

    public static short ToShort(string? Value) => (short)Math.Round(ToDecimal(Value));

    public static short ToShort(object? Value) => (short)Math.Round(ToDecimal(Value));

    public static ushort ToUShort(string? Value) => (ushort)Math.Round(ToDecimal(Value));

    public static ushort ToUShort(object? Value) => (ushort)Math.Round(ToDecimal(Value));

    public static int ToInteger(string? Value) => (int)Math.Round(ToDecimal(Value));

    public static int ToInteger(object? Value) => (int)Math.Round(ToDecimal(Value));

    public static uint ToUInteger(string? Value) => (uint)Math.Round(ToDecimal(Value));

    public static uint ToUInteger(object? Value) => (uint)Math.Round(ToDecimal(Value));

    public static long ToLong(string? Value) => (long)Math.Round(ToDecimal(Value));

    public static long ToLong(object? Value) => (long)Math.Round(ToDecimal(Value));

    public static ulong ToULong(string? Value) => (ulong)Math.Round(ToDecimal(Value));

    public static ulong ToULong(object? Value) => (ulong)Math.Round(ToDecimal(Value));

    public static float ToSingle(string? Value) => (float)ToDouble(Value);

    public static float ToSingle(object? Value) => (float)ToDouble(Value);

    public static double ToDouble(string? Value) =>
        Value is null ? 0 : TryParse(Value, out double number) ? number : throw CannotConvert(Value, "Double");

    public static double ToDouble(object? Value) =>
        Value is string text ? ToDouble(text) : Numeric(Value).ToDouble(null);

    public static decimal ToDecimal(bool Value) => Value ? -1 : 0;

    public static decimal ToDecimal(string? Value) =>
        decimal.TryParse(Value, AnyNumber, null, out decimal number) ? number : (decimal)ToDouble(Value);

    public static decimal ToDecimal(object? Value) =>
        Value is string text ? ToDecimal(text) : Numeric(Value).ToDecimal(null);

    public static bool ToBoolean(string? Value) =>
        bool.TryParse(Value, out bool truth) ? truth : ToDouble(Value ?? "") != 0;

    public static bool ToBoolean(object? Value) => Value is string text ? ToBoolean(text) : ToDouble(Value) != 0;

    public static char ToChar(string? Value) => string.IsNullOrEmpty(Value) ? '\0' : Value[0];

    public static char ToChar(object? Value) => Value switch
    {
        null or string => ToChar((string)Value),
        char character => character,
        _ => throw CannotConvert(Value, "Char"),
    };

    public static char[] ToCharArrayRankOne(string? Value) => (Value ?? "").ToCharArray();

    [return: NotNullIfNotNull(nameof(Value))]
    public static T? ToGenericParameter<T>(object? Value) => Value switch
    {
        null => default(T),
        T exact => exact,
        _ => (T)ToPrimitive(Value, Type.GetTypeCode(typeof(T))),
    };

    /// <summary>Reads a decimal number, or one that starts with <c>&amp;H</c> or <c>&amp;O</c>.</summary>
    internal static bool TryParse(string text, out double number)
    {
        text = text.Trim();
        if (text.Length < 3 || text[0] != '&' || char.ToUpperInvariant(text[1]) is not ('H' or 'O'))
            return double.TryParse(text, AnyNumber, null, out number);
        int radix = char.ToUpperInvariant(text[1]) == 'H' ? 16 : 8;
        number = 0;
        foreach (char character in text.Substring(2))
        {
            int digit = "0123456789ABCDEF".IndexOf(char.ToUpperInvariant(character));
            if (digit < 0 || digit >= radix)
                return false;
            number = number * radix + digit;
        }
        return true;
    }

    private static object ToPrimitive(object value, TypeCode code) => code switch
    {
        TypeCode.Boolean => (object)ToBoolean(value),
        TypeCode.Char => ToChar(value),
        TypeCode.String => ToString(value),
        TypeCode.Single or TypeCode.Double => Convert.ChangeType(ToDouble(value), code),
        >= TypeCode.SByte and <= TypeCode.Decimal => Convert.ChangeType(ToDecimal(value), code),
        _ => value,
    };

    private static IConvertible Numeric(object value) => value switch
    {
        null => 0,
        bool truth => truth ? -1 : 0,
        IConvertible number when value is not (char or DateTime) => number,
        _ => throw CannotConvert(value, "a number"),
    };

    private static InvalidCastException CannotConvert(object value, string target) =>
        new InvalidCastException(
            (value is string ? "The string '" + value : "A '" + value.GetType().Name) + "' cannot be converted to "
                + target + ".");
}
