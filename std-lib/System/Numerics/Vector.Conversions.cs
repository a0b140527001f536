namespace System.Numerics;

/// <summary>Converts, reinterprets and shifts the elements of vectors.</summary>
public static partial class Vector
{
    public static Vector<TTo> As<TFrom, TTo>(this Vector<TFrom> vector) =>
        Unsafe.As<Vector<TFrom>, Vector<TTo>>(ref vector);

    public static Vector<byte> AsVectorByte<T>(Vector<T> value) => value.As<T, byte>();

    public static Vector<sbyte> AsVectorSByte<T>(Vector<T> value) => value.As<T, sbyte>();

    public static Vector<short> AsVectorInt16<T>(Vector<T> value) => value.As<T, short>();

    public static Vector<ushort> AsVectorUInt16<T>(Vector<T> value) => value.As<T, ushort>();

    public static Vector<int> AsVectorInt32<T>(Vector<T> value) => value.As<T, int>();

    public static Vector<uint> AsVectorUInt32<T>(Vector<T> value) => value.As<T, uint>();

    public static Vector<long> AsVectorInt64<T>(Vector<T> value) => value.As<T, long>();

    public static Vector<ulong> AsVectorUInt64<T>(Vector<T> value) => value.As<T, ulong>();

    public static Vector<nint> AsVectorNInt<T>(Vector<T> value) => value.As<T, nint>();

    public static Vector<nuint> AsVectorNUInt<T>(Vector<T> value) => value.As<T, nuint>();

    public static Vector<float> AsVectorSingle<T>(Vector<T> value) => value.As<T, float>();

    public static Vector<double> AsVectorDouble<T>(Vector<T> value) => value.As<T, double>();

    public static Vector<int> ConvertToInt32(Vector<float> value) => Convert<float, int>(value.Elements);

    public static Vector<int> ConvertToInt32Native(Vector<float> value) => Convert<float, int>(value.Elements);

    public static Vector<uint> ConvertToUInt32(Vector<float> value) => Convert<float, uint>(value.Elements);

    public static Vector<uint> ConvertToUInt32Native(Vector<float> value) => Convert<float, uint>(value.Elements);

    public static Vector<long> ConvertToInt64(Vector<double> value) => Convert<double, long>(value.Elements);

    public static Vector<long> ConvertToInt64Native(Vector<double> value) => Convert<double, long>(value.Elements);

    public static Vector<ulong> ConvertToUInt64(Vector<double> value) => Convert<double, ulong>(value.Elements);

    public static Vector<ulong> ConvertToUInt64Native(Vector<double> value) => Convert<double, ulong>(value.Elements);

    public static Vector<float> ConvertToSingle(Vector<int> value) => Convert<int, float>(value.Elements);

    public static Vector<float> ConvertToSingle(Vector<uint> value) => Convert<uint, float>(value.Elements);

    public static Vector<double> ConvertToDouble(Vector<long> value) => Convert<long, double>(value.Elements);

    public static Vector<double> ConvertToDouble(Vector<ulong> value) => Convert<ulong, double>(value.Elements);

    public static Vector<short> WidenLower(Vector<sbyte> source) => Convert<sbyte, short>(source.Elements);

    public static Vector<short> WidenUpper(Vector<sbyte> source) =>
        Convert<sbyte, short>(source.Elements[Vector<short>.Count..]);

    public static void Widen(Vector<sbyte> source, out Vector<short> low, out Vector<short> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));

    public static Vector<sbyte> Narrow(Vector<short> low, Vector<short> high) =>
        Convert<short, sbyte>([.. low.Elements, .. high.Elements]);

    public static Vector<ushort> WidenLower(Vector<byte> source) => Convert<byte, ushort>(source.Elements);

    public static Vector<ushort> WidenUpper(Vector<byte> source) =>
        Convert<byte, ushort>(source.Elements[Vector<ushort>.Count..]);

    public static void Widen(Vector<byte> source, out Vector<ushort> low, out Vector<ushort> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));

    public static Vector<byte> Narrow(Vector<ushort> low, Vector<ushort> high) =>
        Convert<ushort, byte>([.. low.Elements, .. high.Elements]);

    public static Vector<int> WidenLower(Vector<short> source) => Convert<short, int>(source.Elements);

    public static Vector<int> WidenUpper(Vector<short> source) =>
        Convert<short, int>(source.Elements[Vector<int>.Count..]);

    public static void Widen(Vector<short> source, out Vector<int> low, out Vector<int> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));

    public static Vector<short> Narrow(Vector<int> low, Vector<int> high) =>
        Convert<int, short>([.. low.Elements, .. high.Elements]);

    public static Vector<uint> WidenLower(Vector<ushort> source) => Convert<ushort, uint>(source.Elements);

    public static Vector<uint> WidenUpper(Vector<ushort> source) =>
        Convert<ushort, uint>(source.Elements[Vector<uint>.Count..]);

    public static void Widen(Vector<ushort> source, out Vector<uint> low, out Vector<uint> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));

    public static Vector<ushort> Narrow(Vector<uint> low, Vector<uint> high) =>
        Convert<uint, ushort>([.. low.Elements, .. high.Elements]);

    public static Vector<long> WidenLower(Vector<int> source) => Convert<int, long>(source.Elements);

    public static Vector<long> WidenUpper(Vector<int> source) =>
        Convert<int, long>(source.Elements[Vector<long>.Count..]);

    public static void Widen(Vector<int> source, out Vector<long> low, out Vector<long> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));

    public static Vector<int> Narrow(Vector<long> low, Vector<long> high) =>
        Convert<long, int>([.. low.Elements, .. high.Elements]);

    public static Vector<ulong> WidenLower(Vector<uint> source) => Convert<uint, ulong>(source.Elements);

    public static Vector<ulong> WidenUpper(Vector<uint> source) =>
        Convert<uint, ulong>(source.Elements[Vector<ulong>.Count..]);

    public static void Widen(Vector<uint> source, out Vector<ulong> low, out Vector<ulong> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));

    public static Vector<uint> Narrow(Vector<ulong> low, Vector<ulong> high) =>
        Convert<ulong, uint>([.. low.Elements, .. high.Elements]);

    public static Vector<double> WidenLower(Vector<float> source) => Convert<float, double>(source.Elements);

    public static Vector<double> WidenUpper(Vector<float> source) =>
        Convert<float, double>(source.Elements[Vector<double>.Count..]);

    public static void Widen(Vector<float> source, out Vector<double> low, out Vector<double> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));

    public static Vector<float> Narrow(Vector<double> low, Vector<double> high) =>
        Convert<double, float>([.. low.Elements, .. high.Elements]);

    public static Vector<sbyte> ShiftLeft(Vector<sbyte> value, int shiftCount) => value << shiftCount;

    public static Vector<sbyte> ShiftRightLogical(Vector<sbyte> value, int shiftCount) => value >>> shiftCount;

    public static Vector<byte> ShiftLeft(Vector<byte> value, int shiftCount) => value << shiftCount;

    public static Vector<byte> ShiftRightLogical(Vector<byte> value, int shiftCount) => value >>> shiftCount;

    public static Vector<short> ShiftLeft(Vector<short> value, int shiftCount) => value << shiftCount;

    public static Vector<short> ShiftRightLogical(Vector<short> value, int shiftCount) => value >>> shiftCount;

    public static Vector<ushort> ShiftLeft(Vector<ushort> value, int shiftCount) => value << shiftCount;

    public static Vector<ushort> ShiftRightLogical(Vector<ushort> value, int shiftCount) => value >>> shiftCount;

    public static Vector<int> ShiftLeft(Vector<int> value, int shiftCount) => value << shiftCount;

    public static Vector<int> ShiftRightLogical(Vector<int> value, int shiftCount) => value >>> shiftCount;

    public static Vector<uint> ShiftLeft(Vector<uint> value, int shiftCount) => value << shiftCount;

    public static Vector<uint> ShiftRightLogical(Vector<uint> value, int shiftCount) => value >>> shiftCount;

    public static Vector<long> ShiftLeft(Vector<long> value, int shiftCount) => value << shiftCount;

    public static Vector<long> ShiftRightLogical(Vector<long> value, int shiftCount) => value >>> shiftCount;

    public static Vector<ulong> ShiftLeft(Vector<ulong> value, int shiftCount) => value << shiftCount;

    public static Vector<ulong> ShiftRightLogical(Vector<ulong> value, int shiftCount) => value >>> shiftCount;

    public static Vector<nint> ShiftLeft(Vector<nint> value, int shiftCount) => value << shiftCount;

    public static Vector<nint> ShiftRightLogical(Vector<nint> value, int shiftCount) => value >>> shiftCount;

    public static Vector<nuint> ShiftLeft(Vector<nuint> value, int shiftCount) => value << shiftCount;

    public static Vector<nuint> ShiftRightLogical(Vector<nuint> value, int shiftCount) => value >>> shiftCount;

    public static Vector<sbyte> ShiftRightArithmetic(Vector<sbyte> value, int shiftCount) => value >> shiftCount;

    public static Vector<short> ShiftRightArithmetic(Vector<short> value, int shiftCount) => value >> shiftCount;

    public static Vector<int> ShiftRightArithmetic(Vector<int> value, int shiftCount) => value >> shiftCount;

    public static Vector<long> ShiftRightArithmetic(Vector<long> value, int shiftCount) => value >> shiftCount;

    public static Vector<nint> ShiftRightArithmetic(Vector<nint> value, int shiftCount) => value >> shiftCount;

    public static Vector<sbyte> NarrowWithSaturation(Vector<short> low, Vector<short> high) =>
        Narrow(Bound<short>(low, sbyte.MinValue, sbyte.MaxValue), Bound<short>(high, sbyte.MinValue, sbyte.MaxValue));

    public static Vector<byte> NarrowWithSaturation(Vector<ushort> low, Vector<ushort> high) =>
        Narrow(Bound<ushort>(low, byte.MinValue, byte.MaxValue), Bound<ushort>(high, byte.MinValue, byte.MaxValue));

    public static Vector<short> NarrowWithSaturation(Vector<int> low, Vector<int> high) =>
        Narrow(Bound<int>(low, short.MinValue, short.MaxValue), Bound<int>(high, short.MinValue, short.MaxValue));

    public static Vector<ushort> NarrowWithSaturation(Vector<uint> low, Vector<uint> high) =>
        Narrow(Bound<uint>(low, ushort.MinValue, ushort.MaxValue), Bound<uint>(high, ushort.MinValue, ushort.MaxValue));

    public static Vector<int> NarrowWithSaturation(Vector<long> low, Vector<long> high) =>
        Narrow(Bound<long>(low, int.MinValue, int.MaxValue), Bound<long>(high, int.MinValue, int.MaxValue));

    public static Vector<uint> NarrowWithSaturation(Vector<ulong> low, Vector<ulong> high) =>
        Narrow(Bound<ulong>(low, uint.MinValue, uint.MaxValue), Bound<ulong>(high, uint.MinValue, uint.MaxValue));

    public static Vector<float> NarrowWithSaturation(Vector<double> low, Vector<double> high) =>
        Narrow(Bound<double>(low, float.MinValue, float.MaxValue), Bound<double>(high, float.MinValue, float.MaxValue));

    private static Vector<TTo> Convert<TFrom, TTo>(ReadOnlySpan<TFrom> source)
        where TFrom : INumber<TFrom> where TTo : INumber<TTo>
    {
        Vector<TTo> result = default;
        for (int i = 0; i < Vector<TTo>.Count; i++)
            Writable(ref result)[i] = TTo.CreateTruncating(source[i]);
        return result;
    }

    private static Vector<T> Bound<T>(Vector<T> value, T min, T max) =>
        Clamp(value, new Vector<T>(min), new Vector<T>(max));
}
