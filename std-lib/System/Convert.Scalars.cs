namespace System;

/// <summary>The conversions to Boolean, Char and the types with fractions.</summary>
public static partial class Convert
{
    public static bool ToBoolean([NotNullWhen(true)] object? value) => ToBoolean(value, null);

    public static bool ToBoolean([NotNullWhen(true)] object? value, IFormatProvider? provider) =>
        value == null ? default : ((IConvertible)value).ToBoolean(provider);

    public static bool ToBoolean([NotNullWhen(true)] string? value) => ToBoolean(value, null);

    public static bool ToBoolean([NotNullWhen(true)] string? value, IFormatProvider? provider) =>
        value != null && bool.Parse(value);

    public static bool ToBoolean(bool value) => value;

    public static bool ToBoolean(sbyte value) => value != 0;

    public static bool ToBoolean(byte value) => value != 0;

    public static bool ToBoolean(short value) => value != 0;

    public static bool ToBoolean(ushort value) => value != 0;

    public static bool ToBoolean(int value) => value != 0;

    public static bool ToBoolean(uint value) => value != 0;

    public static bool ToBoolean(long value) => value != 0;

    public static bool ToBoolean(ulong value) => value != 0;

    public static bool ToBoolean(float value) => value != 0;

    public static bool ToBoolean(double value) => value != 0;

    public static bool ToBoolean(decimal value) => value != 0;

    public static char ToChar(object? value) => ToChar(value, null);

    public static char ToChar(object? value, IFormatProvider? provider) =>
        value == null ? default : ((IConvertible)value).ToChar(provider);

    public static char ToChar(string value) => ToChar(value, null);

    public static char ToChar(string value, IFormatProvider? provider) => char.Parse(value);

    public static char ToChar(char value) => value;

    public static char ToChar(sbyte value) => checked((char)value);

    public static char ToChar(byte value) => checked((char)value);

    public static char ToChar(short value) => checked((char)value);

    public static char ToChar(ushort value) => checked((char)value);

    public static char ToChar(int value) => checked((char)value);

    public static char ToChar(uint value) => checked((char)value);

    public static char ToChar(long value) => checked((char)value);

    public static char ToChar(ulong value) => checked((char)value);

    public static float ToSingle(object? value) => ToSingle(value, null);

    public static float ToSingle(object? value, IFormatProvider? provider) =>
        value == null ? default : ((IConvertible)value).ToSingle(provider);

    public static float ToSingle(string? value) => ToSingle(value, null);

    public static float ToSingle(string? value, IFormatProvider? provider) =>
        value == null ? default : float.Parse(value, provider);

    public static float ToSingle(bool value) => value ? 1 : 0;

    public static float ToSingle(sbyte value) => value;

    public static float ToSingle(byte value) => value;

    public static float ToSingle(short value) => value;

    public static float ToSingle(ushort value) => value;

    public static float ToSingle(int value) => value;

    public static float ToSingle(uint value) => value;

    public static float ToSingle(long value) => value;

    public static float ToSingle(ulong value) => value;

    public static float ToSingle(float value) => value;

    public static float ToSingle(double value) => (float)value;

    public static float ToSingle(decimal value) => (float)value;

    public static double ToDouble(object? value) => ToDouble(value, null);

    public static double ToDouble(object? value, IFormatProvider? provider) =>
        value == null ? default : ((IConvertible)value).ToDouble(provider);

    public static double ToDouble(string? value) => ToDouble(value, null);

    public static double ToDouble(string? value, IFormatProvider? provider) =>
        value == null ? default : double.Parse(value, provider);

    public static double ToDouble(bool value) => value ? 1 : 0;

    public static double ToDouble(sbyte value) => value;

    public static double ToDouble(byte value) => value;

    public static double ToDouble(short value) => value;

    public static double ToDouble(ushort value) => value;

    public static double ToDouble(int value) => value;

    public static double ToDouble(uint value) => value;

    public static double ToDouble(long value) => value;

    public static double ToDouble(ulong value) => value;

    public static double ToDouble(float value) => value;

    public static double ToDouble(double value) => value;

    public static double ToDouble(decimal value) => (double)value;

    public static decimal ToDecimal(object? value) => ToDecimal(value, null);

    public static decimal ToDecimal(object? value, IFormatProvider? provider) =>
        value == null ? default : ((IConvertible)value).ToDecimal(provider);

    public static decimal ToDecimal(string? value) => ToDecimal(value, null);

    public static decimal ToDecimal(string? value, IFormatProvider? provider) =>
        value == null ? default : decimal.Parse(value, provider);

    public static decimal ToDecimal(bool value) => value ? 1 : 0;

    public static decimal ToDecimal(sbyte value) => value;

    public static decimal ToDecimal(byte value) => value;

    public static decimal ToDecimal(short value) => value;

    public static decimal ToDecimal(ushort value) => value;

    public static decimal ToDecimal(int value) => value;

    public static decimal ToDecimal(uint value) => value;

    public static decimal ToDecimal(long value) => value;

    public static decimal ToDecimal(ulong value) => value;

    public static decimal ToDecimal(float value) => (decimal)value;

    public static decimal ToDecimal(double value) => (decimal)value;

    public static decimal ToDecimal(decimal value) => value;

    public static string ToString(bool value) => value.ToString();

    public static string ToString(bool value, IFormatProvider? provider) => value.ToString(provider);

    public static string ToString(char value) => value.ToString();

    public static string ToString(char value, IFormatProvider? provider) => value.ToString(provider);

    public static string ToString(sbyte value) => value.ToString();

    public static string ToString(sbyte value, IFormatProvider? provider) => value.ToString(provider);

    public static string ToString(byte value) => value.ToString();

    public static string ToString(byte value, IFormatProvider? provider) => value.ToString(provider);

    public static string ToString(short value) => value.ToString();

    public static string ToString(short value, IFormatProvider? provider) => value.ToString(provider);

    public static string ToString(ushort value) => value.ToString();

    public static string ToString(ushort value, IFormatProvider? provider) => value.ToString(provider);

    public static string ToString(int value) => value.ToString();

    public static string ToString(int value, IFormatProvider? provider) => value.ToString(provider);

    public static string ToString(uint value) => value.ToString();

    public static string ToString(uint value, IFormatProvider? provider) => value.ToString(provider);

    public static string ToString(long value) => value.ToString();

    public static string ToString(long value, IFormatProvider? provider) => value.ToString(provider);

    public static string ToString(ulong value) => value.ToString();

    public static string ToString(ulong value, IFormatProvider? provider) => value.ToString(provider);

    public static string ToString(float value) => value.ToString();

    public static string ToString(float value, IFormatProvider? provider) => value.ToString(provider);

    public static string ToString(double value) => value.ToString();

    public static string ToString(double value, IFormatProvider? provider) => value.ToString(provider);

    public static string ToString(decimal value) => value.ToString();

    public static string ToString(decimal value, IFormatProvider? provider) => value.ToString(provider);
}
