using System.Buffers;

namespace System;

/// <summary>Converts bytes to and from hexadecimal text.</summary>
public static partial class Convert
{
    public static string ToHexString(byte[] inArray) => ToHexString(Require.Elements(inArray, nameof(inArray)));

    public static string ToHexString(byte[] inArray, int offset, int length) =>
        ToHexString(Require.Elements(inArray, nameof(inArray)).Slice(offset, length));

    public static string ToHexString(ReadOnlySpan<byte> bytes) => ToHex(bytes, upper: true);

    public static bool TryToHexString(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        TextBuilder.TryCopy(ToHexString(source), destination, out charsWritten);

    public static bool TryToHexString(ReadOnlySpan<byte> source, Span<byte> utf8Destination, out int bytesWritten) =>
        Utf8Text.TryEncode(ToHexString(source), utf8Destination, out bytesWritten);

    public static string ToHexStringLower(byte[] inArray) =>
        ToHexStringLower(Require.Elements(inArray, nameof(inArray)));

    public static string ToHexStringLower(byte[] inArray, int offset, int length) =>
        ToHexStringLower(Require.Elements(inArray, nameof(inArray)).Slice(offset, length));

    public static string ToHexStringLower(ReadOnlySpan<byte> bytes) => ToHex(bytes, upper: false);

    public static bool TryToHexStringLower(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        TextBuilder.TryCopy(ToHexStringLower(source), destination, out charsWritten);

    public static bool TryToHexStringLower(
        ReadOnlySpan<byte> source, Span<byte> utf8Destination, out int bytesWritten) =>
        Utf8Text.TryEncode(ToHexStringLower(source), utf8Destination, out bytesWritten);

    public static byte[] FromHexString(string s) => FromHexString(Require.Text(s, nameof(s)));

    public static byte[] FromHexString(ReadOnlySpan<byte> utf8Source) =>
        FromHexString(Encoding.Latin1.GetString(utf8Source));

    public static byte[] FromHexString(ReadOnlySpan<char> chars)
    {
        var bytes = new byte[chars.Length / 2];
        return FromHexString(chars, bytes, out _, out _) == OperationStatus.Done
            ? bytes
            : throw new FormatException("Hexadecimal text has two digits for each byte, and nothing else.");
    }

    public static OperationStatus FromHexString(
        string source, Span<byte> destination, out int charsConsumed, out int bytesWritten) =>
        FromHexString(Require.Text(source, nameof(source)), destination, out charsConsumed, out bytesWritten);

    public static OperationStatus FromHexString(
        ReadOnlySpan<byte> utf8Source, Span<byte> destination, out int bytesConsumed, out int bytesWritten) =>
        FromHexString(Encoding.Latin1.GetString(utf8Source), destination, out bytesConsumed, out bytesWritten);

    public static OperationStatus FromHexString(
        ReadOnlySpan<char> source, Span<byte> destination, out int charsConsumed, out int bytesWritten)
    {
        for (charsConsumed = bytesWritten = 0; charsConsumed + 1 < source.Length; charsConsumed += 2)
        {
            if (bytesWritten == destination.Length)
                return OperationStatus.DestinationTooSmall;

            (uint high, uint low) = (char.DigitValue(source[charsConsumed]), char.DigitValue(
                source[charsConsumed + 1]));
            if ((high | low) >= 16)
                return OperationStatus.InvalidData;
            destination[bytesWritten++] = (byte)(high << 4 | low);
        }

        return charsConsumed == source.Length ? OperationStatus.Done : OperationStatus.NeedMoreData;
    }

    private static string ToHex(ReadOnlySpan<byte> bytes, bool upper)
    {
        string digits = upper ? "0123456789ABCDEF" : "0123456789abcdef";
        string text = string.Allocate(checked(2 * bytes.Length));
        Span<char> units = text.Units;
        for (int i = 0; i < bytes.Length; i++)
            (units[2 * i], units[2 * i + 1]) = (digits[bytes[i] >> 4], digits[bytes[i] & 15]);
        return text;
    }
}
