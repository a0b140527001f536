namespace System;

/// <summary>The conversions to the integer types.</summary>
public static partial class Convert
{
    public static sbyte ToSByte(object? value) => ToSByte(value, null);

    public static sbyte ToSByte(object? value, IFormatProvider? provider) =>
        value == null ? default : ((IConvertible)value).ToSByte(provider);

    public static sbyte ToSByte(string? value) => ToSByte(value, null);

    public static sbyte ToSByte(string value, IFormatProvider? provider) =>
        value == null ? default : sbyte.Parse(value, provider);

    public static sbyte ToSByte(string? value, int fromBase) => (sbyte)ParseInBase(value, fromBase, IntegerKind.SByte);

    public static sbyte ToSByte(bool value) => (sbyte)(value ? 1 : 0);

    public static sbyte ToSByte(char value) => checked((sbyte)value);

    public static sbyte ToSByte(sbyte value) => value;

    public static sbyte ToSByte(byte value) => checked((sbyte)value);

    public static sbyte ToSByte(short value) => checked((sbyte)value);

    public static sbyte ToSByte(ushort value) => checked((sbyte)value);

    public static sbyte ToSByte(int value) => checked((sbyte)value);

    public static sbyte ToSByte(uint value) => checked((sbyte)value);

    public static sbyte ToSByte(long value) => checked((sbyte)value);

    public static sbyte ToSByte(ulong value) => checked((sbyte)value);

    public static sbyte ToSByte(float value) => checked((sbyte)Math.Round(value));

    public static sbyte ToSByte(double value) => checked((sbyte)Math.Round(value));

    public static sbyte ToSByte(decimal value) => checked((sbyte)Math.Round(value));

    public static byte ToByte(object? value) => ToByte(value, null);

    public static byte ToByte(object? value, IFormatProvider? provider) =>
        value == null ? default : ((IConvertible)value).ToByte(provider);

    public static byte ToByte(string? value) => ToByte(value, null);

    public static byte ToByte(string? value, IFormatProvider? provider) =>
        value == null ? default : byte.Parse(value, provider);

    public static byte ToByte(string? value, int fromBase) => (byte)ParseInBase(value, fromBase, IntegerKind.Byte);

    public static byte ToByte(bool value) => (byte)(value ? 1 : 0);

    public static byte ToByte(char value) => checked((byte)value);

    public static byte ToByte(sbyte value) => checked((byte)value);

    public static byte ToByte(byte value) => value;

    public static byte ToByte(short value) => checked((byte)value);

    public static byte ToByte(ushort value) => checked((byte)value);

    public static byte ToByte(int value) => checked((byte)value);

    public static byte ToByte(uint value) => checked((byte)value);

    public static byte ToByte(long value) => checked((byte)value);

    public static byte ToByte(ulong value) => checked((byte)value);

    public static byte ToByte(float value) => checked((byte)Math.Round(value));

    public static byte ToByte(double value) => checked((byte)Math.Round(value));

    public static byte ToByte(decimal value) => checked((byte)Math.Round(value));

    public static short ToInt16(object? value) => ToInt16(value, null);

    public static short ToInt16(object? value, IFormatProvider? provider) =>
        value == null ? default : ((IConvertible)value).ToInt16(provider);

    public static short ToInt16(string? value) => ToInt16(value, null);

    public static short ToInt16(string? value, IFormatProvider? provider) =>
        value == null ? default : short.Parse(value, provider);

    public static short ToInt16(string? value, int fromBase) => (short)ParseInBase(value, fromBase, IntegerKind.Int16);

    public static short ToInt16(bool value) => (short)(value ? 1 : 0);

    public static short ToInt16(char value) => checked((short)value);

    public static short ToInt16(sbyte value) => value;

    public static short ToInt16(byte value) => value;

    public static short ToInt16(short value) => value;

    public static short ToInt16(ushort value) => checked((short)value);

    public static short ToInt16(int value) => checked((short)value);

    public static short ToInt16(uint value) => checked((short)value);

    public static short ToInt16(long value) => checked((short)value);

    public static short ToInt16(ulong value) => checked((short)value);

    public static short ToInt16(float value) => checked((short)Math.Round(value));

    public static short ToInt16(double value) => checked((short)Math.Round(value));

    public static short ToInt16(decimal value) => checked((short)Math.Round(value));

    public static ushort ToUInt16(object? value) => ToUInt16(value, null);

    public static ushort ToUInt16(object? value, IFormatProvider? provider) =>
        value == null ? default : ((IConvertible)value).ToUInt16(provider);

    public static ushort ToUInt16(string? value) => ToUInt16(value, null);

    public static ushort ToUInt16(string? value, IFormatProvider? provider) =>
        value == null ? default : ushort.Parse(value, provider);

    public static ushort ToUInt16(string? value, int fromBase) =>
        (ushort)ParseInBase(value, fromBase, IntegerKind.UInt16);

    public static ushort ToUInt16(bool value) => (ushort)(value ? 1 : 0);

    public static ushort ToUInt16(char value) => value;

    public static ushort ToUInt16(sbyte value) => checked((ushort)value);

    public static ushort ToUInt16(byte value) => value;

    public static ushort ToUInt16(short value) => checked((ushort)value);

    public static ushort ToUInt16(ushort value) => value;

    public static ushort ToUInt16(int value) => checked((ushort)value);

    public static ushort ToUInt16(uint value) => checked((ushort)value);

    public static ushort ToUInt16(long value) => checked((ushort)value);

    public static ushort ToUInt16(ulong value) => checked((ushort)value);

    public static ushort ToUInt16(float value) => checked((ushort)Math.Round(value));

    public static ushort ToUInt16(double value) => checked((ushort)Math.Round(value));

    public static ushort ToUInt16(decimal value) => checked((ushort)Math.Round(value));

    public static int ToInt32(object? value) => ToInt32(value, null);

    public static int ToInt32(object? value, IFormatProvider? provider) =>
        value == null ? default : ((IConvertible)value).ToInt32(provider);

    public static int ToInt32(string? value) => ToInt32(value, null);

    public static int ToInt32(string? value, IFormatProvider? provider) =>
        value == null ? default : int.Parse(value, provider);

    public static int ToInt32(string? value, int fromBase) => (int)ParseInBase(value, fromBase, IntegerKind.Int32);

    public static int ToInt32(bool value) => value ? 1 : 0;

    public static int ToInt32(char value) => value;

    public static int ToInt32(sbyte value) => value;

    public static int ToInt32(byte value) => value;

    public static int ToInt32(short value) => value;

    public static int ToInt32(ushort value) => value;

    public static int ToInt32(int value) => value;

    public static int ToInt32(uint value) => checked((int)value);

    public static int ToInt32(long value) => checked((int)value);

    public static int ToInt32(ulong value) => checked((int)value);

    public static int ToInt32(float value) => checked((int)Math.Round(value));

    public static int ToInt32(double value) => checked((int)Math.Round(value));

    public static int ToInt32(decimal value) => checked((int)Math.Round(value));

    public static uint ToUInt32(object? value) => ToUInt32(value, null);

    public static uint ToUInt32(object? value, IFormatProvider? provider) =>
        value == null ? default : ((IConvertible)value).ToUInt32(provider);

    public static uint ToUInt32(string? value) => ToUInt32(value, null);

    public static uint ToUInt32(string? value, IFormatProvider? provider) =>
        value == null ? default : uint.Parse(value, provider);

    public static uint ToUInt32(string? value, int fromBase) => (uint)ParseInBase(value, fromBase, IntegerKind.UInt32);

    public static uint ToUInt32(bool value) => (uint)(value ? 1 : 0);

    public static uint ToUInt32(char value) => value;

    public static uint ToUInt32(sbyte value) => checked((uint)value);

    public static uint ToUInt32(byte value) => value;

    public static uint ToUInt32(short value) => checked((uint)value);

    public static uint ToUInt32(ushort value) => value;

    public static uint ToUInt32(int value) => checked((uint)value);

    public static uint ToUInt32(uint value) => value;

    public static uint ToUInt32(long value) => checked((uint)value);

    public static uint ToUInt32(ulong value) => checked((uint)value);

    public static uint ToUInt32(float value) => checked((uint)Math.Round(value));

    public static uint ToUInt32(double value) => checked((uint)Math.Round(value));

    public static uint ToUInt32(decimal value) => checked((uint)Math.Round(value));

    public static long ToInt64(object? value) => ToInt64(value, null);

    public static long ToInt64(object? value, IFormatProvider? provider) =>
        value == null ? default : ((IConvertible)value).ToInt64(provider);

    public static long ToInt64(string? value) => ToInt64(value, null);

    public static long ToInt64(string? value, IFormatProvider? provider) =>
        value == null ? default : long.Parse(value, provider);

    public static long ToInt64(string? value, int fromBase) => ParseInBase(value, fromBase, IntegerKind.Int64);

    public static long ToInt64(bool value) => value ? 1 : 0;

    public static long ToInt64(char value) => value;

    public static long ToInt64(sbyte value) => value;

    public static long ToInt64(byte value) => value;

    public static long ToInt64(short value) => value;

    public static long ToInt64(ushort value) => value;

    public static long ToInt64(int value) => value;

    public static long ToInt64(uint value) => value;

    public static long ToInt64(long value) => value;

    public static long ToInt64(ulong value) => checked((long)value);

    public static long ToInt64(float value) => checked((long)Math.Round(value));

    public static long ToInt64(double value) => checked((long)Math.Round(value));

    public static long ToInt64(decimal value) => checked((long)Math.Round(value));

    public static ulong ToUInt64(object? value) => ToUInt64(value, null);

    public static ulong ToUInt64(object? value, IFormatProvider? provider) =>
        value == null ? default : ((IConvertible)value).ToUInt64(provider);

    public static ulong ToUInt64(string? value) => ToUInt64(value, null);

    public static ulong ToUInt64(string? value, IFormatProvider? provider) =>
        value == null ? default : ulong.Parse(value, provider);

    public static ulong ToUInt64(string? value, int fromBase) =>
        (ulong)ParseInBase(value, fromBase, IntegerKind.UInt64);

    public static ulong ToUInt64(bool value) => (ulong)(value ? 1 : 0);

    public static ulong ToUInt64(char value) => value;

    public static ulong ToUInt64(sbyte value) => checked((ulong)value);

    public static ulong ToUInt64(byte value) => value;

    public static ulong ToUInt64(short value) => checked((ulong)value);

    public static ulong ToUInt64(ushort value) => value;

    public static ulong ToUInt64(int value) => checked((ulong)value);

    public static ulong ToUInt64(uint value) => value;

    public static ulong ToUInt64(long value) => checked((ulong)value);

    public static ulong ToUInt64(ulong value) => value;

    public static ulong ToUInt64(float value) => checked((ulong)Math.Round(value));

    public static ulong ToUInt64(double value) => checked((ulong)Math.Round(value));

    public static ulong ToUInt64(decimal value) => checked((ulong)Math.Round(value));
}
