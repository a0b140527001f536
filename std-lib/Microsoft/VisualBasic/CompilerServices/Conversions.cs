using System;
using System.Numerics;

namespace Microsoft.VisualBasic.CompilerServices;

/// <summary>The conversions that <c>CStr</c>, <c>CInt</c> and their relatives compile to. <c>True</c> is -1.</summary>
public sealed class Conversions
{
    private Conversions()
    {
    }

    public static string? ToString(object? Value) => Value switch
    {
        null => null,
        char[] characters => new string(characters),
        Enum member => member.ToString("D"),
        DateTime { Date.Ticks: 0 } time => time.ToString("T"),
        DateTime { TimeOfDay.Ticks: 0 } date => date.ToString("d"),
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

    public static sbyte ToSByte(string? Value) => ToWhole<sbyte>(Value);

    public static sbyte ToSByte(object? Value) => ToWhole<sbyte>(Value);

    public static byte ToByte(string? Value) => ToWhole<byte>(Value);

    public static byte ToByte(object? Value) => ToWhole<byte>(Value);

    public static short ToShort(string? Value) => ToWhole<short>(Value);

    public static short ToShort(object? Value) => ToWhole<short>(Value);

    public static ushort ToUShort(string? Value) => ToWhole<ushort>(Value);

    public static ushort ToUShort(object? Value) => ToWhole<ushort>(Value);

    public static int ToInteger(string? Value) => ToWhole<int>(Value);

    public static int ToInteger(object? Value) => ToWhole<int>(Value);

    public static uint ToUInteger(string? Value) => ToWhole<uint>(Value);

    public static uint ToUInteger(object? Value) => ToWhole<uint>(Value);

    public static long ToLong(string? Value) => ToWhole<long>(Value);

    public static long ToLong(object? Value) => ToWhole<long>(Value);

    public static ulong ToULong(string? Value) => ToWhole<ulong>(Value);

    public static ulong ToULong(object? Value) => ToWhole<ulong>(Value);

    public static float ToSingle(string? Value) => (float)ToDouble(Value);

    public static float ToSingle(object? Value) => (float)ToDouble(Value);

    public static double ToDouble(string? Value) =>
        Value is null ? 0 : TryParse(Value, out double number) ? number : throw CannotConvert(Value, "Double");

    public static double ToDouble(object? Value) =>
        Value is string text ? ToDouble(text) : Numeric(Value).ToDouble(null);

    public static decimal ToDecimal(bool Value) => Value ? -1 : 0;

    public static decimal ToDecimal(string? Value) =>
        decimal.TryParse(Value, NumberStyles.Any, null, out decimal number)
            ? number
            : ReadBits(Value) ?? (decimal)ToDouble(Value);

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
    internal static bool TryParse(string text, out double number) =>
        double.TryParse(text, NumberStyles.Any, null, out number)
        || Nullable.TryGet((double?)ReadBits(text), out number);

    /// <summary>Null unless the text is <c>&amp;H</c> or <c>&amp;O</c> and then the digits of up to 64 bits.</summary>
    private static long? ReadBits(ReadOnlySpan<char> text)
    {
        if (text.Trim() is not ['&', ('H' or 'h' or 'O' or 'o') and var radix, .. var digits])
            return null;

        int bitsPerDigit = radix is 'H' or 'h' ? 4 : 3;
        ParseStatus status = IntegerParser.TryParseBits(digits, bitsPerDigit, IntegerKind.UInt64, out long bits);
        return status == ParseStatus.Parsed ? bits : null;
    }

    /// <summary>A float goes straight to the integer, because a decimal would keep too few of its digits.</summary>
    private static T ToWhole<T>(object value) where T : IBinaryInteger<T> => value switch
    {
        true => T.AllBitsSet,
        string text when typeof(T) == typeof(ulong) && ReadBits(text) is long bits => T.CreateTruncating(bits),
        float or double => T.CreateChecked(Math.Round(ToDouble(value))),
        _ => T.CreateChecked(Math.Round(ToDecimal(value))),
    };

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
