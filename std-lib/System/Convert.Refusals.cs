namespace System;

/// <summary>
/// The conversions that have an overload but no meaning, and so throw <see cref="InvalidCastException"/>.
/// </summary>
public static partial class Convert
{
    public static bool ToBoolean(DateTime value) => ToBoolean((object)value);

    public static DateTime ToDateTime(bool value) => ToDateTime((object)value);

    public static char ToChar(DateTime value) => ToChar((object)value);

    public static DateTime ToDateTime(char value) => ToDateTime((object)value);

    public static sbyte ToSByte(DateTime value) => ToSByte((object)value);

    public static DateTime ToDateTime(sbyte value) => ToDateTime((object)value);

    public static byte ToByte(DateTime value) => ToByte((object)value);

    public static DateTime ToDateTime(byte value) => ToDateTime((object)value);

    public static short ToInt16(DateTime value) => ToInt16((object)value);

    public static DateTime ToDateTime(short value) => ToDateTime((object)value);

    public static ushort ToUInt16(DateTime value) => ToUInt16((object)value);

    public static DateTime ToDateTime(ushort value) => ToDateTime((object)value);

    public static int ToInt32(DateTime value) => ToInt32((object)value);

    public static DateTime ToDateTime(int value) => ToDateTime((object)value);

    public static uint ToUInt32(DateTime value) => ToUInt32((object)value);

    public static DateTime ToDateTime(uint value) => ToDateTime((object)value);

    public static long ToInt64(DateTime value) => ToInt64((object)value);

    public static DateTime ToDateTime(long value) => ToDateTime((object)value);

    public static ulong ToUInt64(DateTime value) => ToUInt64((object)value);

    public static DateTime ToDateTime(ulong value) => ToDateTime((object)value);

    public static float ToSingle(DateTime value) => ToSingle((object)value);

    public static DateTime ToDateTime(float value) => ToDateTime((object)value);

    public static double ToDouble(DateTime value) => ToDouble((object)value);

    public static DateTime ToDateTime(double value) => ToDateTime((object)value);

    public static decimal ToDecimal(DateTime value) => ToDecimal((object)value);

    public static DateTime ToDateTime(decimal value) => ToDateTime((object)value);

    public static bool ToBoolean(char value) => ToBoolean((object)value);

    public static char ToChar(bool value) => ToChar((object)value);

    public static float ToSingle(char value) => ToSingle((object)value);

    public static char ToChar(float value) => ToChar((object)value);

    public static double ToDouble(char value) => ToDouble((object)value);

    public static char ToChar(double value) => ToChar((object)value);

    public static decimal ToDecimal(char value) => ToDecimal((object)value);

    public static char ToChar(decimal value) => ToChar((object)value);
}
