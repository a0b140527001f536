using System.Buffers;
using System.Numerics;

namespace System.Text;

/// <summary>Tests and converts ASCII text, in bytes or in characters.</summary>
public static class Ascii
{
    public static bool IsValid(byte value) => value < 0x80;

    public static bool IsValid(char value) => value < 0x80;

    public static bool IsValid(ReadOnlySpan<byte> value) => value.IndexOfAnyExceptInRange((byte)0, (byte)0x7F) < 0;

    public static bool IsValid(ReadOnlySpan<char> value) => value.IndexOfAnyExceptInRange((char)0, (char)0x7F) < 0;

    public static bool Equals(ReadOnlySpan<byte> left, ReadOnlySpan<byte> right) => AreEqual(left, right, Casing.Kept);

    public static bool EqualsIgnoreCase(ReadOnlySpan<byte> left, ReadOnlySpan<byte> right) =>
        AreEqual(left, right, Casing.Lower);

    public static bool Equals(ReadOnlySpan<byte> left, ReadOnlySpan<char> right) => AreEqual(left, right, Casing.Kept);

    public static bool EqualsIgnoreCase(ReadOnlySpan<byte> left, ReadOnlySpan<char> right) =>
        AreEqual(left, right, Casing.Lower);

    public static bool Equals(ReadOnlySpan<char> left, ReadOnlySpan<byte> right) => AreEqual(left, right, Casing.Kept);

    public static bool EqualsIgnoreCase(ReadOnlySpan<char> left, ReadOnlySpan<byte> right) =>
        AreEqual(left, right, Casing.Lower);

    public static bool Equals(ReadOnlySpan<char> left, ReadOnlySpan<char> right) => AreEqual(left, right, Casing.Kept);

    public static bool EqualsIgnoreCase(ReadOnlySpan<char> left, ReadOnlySpan<char> right) =>
        AreEqual(left, right, Casing.Lower);

    public static OperationStatus FromUtf16(ReadOnlySpan<char> source, Span<byte> destination, out int bytesWritten) =>
        Copy(source, destination, Casing.Kept, out bytesWritten);

    public static OperationStatus ToUtf16(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        Copy(source, destination, Casing.Kept, out charsWritten);

    public static OperationStatus ToLower(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        Copy(source, destination, Casing.Lower, out bytesWritten);

    public static OperationStatus ToLower(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        Copy(source, destination, Casing.Lower, out charsWritten);

    public static OperationStatus ToLower(ReadOnlySpan<char> source, Span<byte> destination, out int bytesWritten) =>
        Copy(source, destination, Casing.Lower, out bytesWritten);

    public static OperationStatus ToLower(ReadOnlySpan<char> source, Span<char> destination, out int charsWritten) =>
        Copy(source, destination, Casing.Lower, out charsWritten);

    public static OperationStatus ToLowerInPlace(Span<byte> value, out int bytesWritten) =>
        ToLower(value, value, out bytesWritten);

    public static OperationStatus ToLowerInPlace(Span<char> value, out int charsWritten) =>
        ToLower(value, value, out charsWritten);

    public static OperationStatus ToUpper(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        Copy(source, destination, Casing.Upper, out bytesWritten);

    public static OperationStatus ToUpper(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        Copy(source, destination, Casing.Upper, out charsWritten);

    public static OperationStatus ToUpper(ReadOnlySpan<char> source, Span<byte> destination, out int bytesWritten) =>
        Copy(source, destination, Casing.Upper, out bytesWritten);

    public static OperationStatus ToUpper(ReadOnlySpan<char> source, Span<char> destination, out int charsWritten) =>
        Copy(source, destination, Casing.Upper, out charsWritten);

    public static OperationStatus ToUpperInPlace(Span<byte> value, out int bytesWritten) =>
        ToUpper(value, value, out bytesWritten);

    public static OperationStatus ToUpperInPlace(Span<char> value, out int charsWritten) =>
        ToUpper(value, value, out charsWritten);

    public static Range Trim(ReadOnlySpan<byte> value) => Start(value)..Math.Max(Start(value), End(value));

    public static Range TrimStart(ReadOnlySpan<byte> value) => Start(value)..value.Length;

    public static Range TrimEnd(ReadOnlySpan<byte> value) => 0..End(value);

    public static Range Trim(ReadOnlySpan<char> value) => Start(value)..Math.Max(Start(value), End(value));

    public static Range TrimStart(ReadOnlySpan<char> value) => Start(value)..value.Length;

    public static Range TrimEnd(ReadOnlySpan<char> value) => 0..End(value);

    private static char Read<T>(T unit, Casing casing = Casing.Kept) where T : IPrimitiveInteger<T>
    {
        char c = (char)ushort.CreateTruncating(unit);
        return casing == Casing.Kept || !char.IsAsciiLetter(c)
            ? c
            : (char)(casing == Casing.Lower ? c | 0x20 : c & ~0x20);
    }

    private static bool AreEqual<TLeft, TRight>(ReadOnlySpan<TLeft> left, ReadOnlySpan<TRight> right, Casing casing)
        where TLeft : IPrimitiveInteger<TLeft>
        where TRight : IPrimitiveInteger<TRight>
    {
        bool areEqual = left.Length == right.Length;
        for (int i = 0; areEqual && i < left.Length; i++)
            areEqual = IsValid(Read(left[i])) && Read(left[i], casing) == Read(right[i], casing);
        return areEqual;
    }

    private static OperationStatus Copy<TFrom, TTo>(
        ReadOnlySpan<TFrom> source, Span<TTo> destination, Casing casing, out int written)
        where TFrom : IPrimitiveInteger<TFrom> where TTo : IPrimitiveInteger<TTo>
    {
        for (written = 0; written < source.Length; written++)
        {
            if (written == destination.Length)
                return OperationStatus.DestinationTooSmall;
            if (!IsValid(Read(source[written])))
                return OperationStatus.InvalidData;
            destination[written] = TTo.From(Read(source[written], casing));
        }

        return OperationStatus.Done;
    }

    private static int Start<T>(ReadOnlySpan<T> text) where T : IPrimitiveInteger<T> =>
        Search.FindIndex(text, IsVisible) is >= 0 and int index ? index : text.Length;

    private static int End<T>(ReadOnlySpan<T> text) where T : IPrimitiveInteger<T> =>
        Search.FindLastIndex(text, IsVisible) + 1;

    private static bool IsVisible<T>(T unit) where T : IPrimitiveInteger<T> =>
        Read(unit) is not (' ' or (>= '\t' and <= '\r'));

    private enum Casing
    {
        Kept,
        Lower,
        Upper,
    }
}
