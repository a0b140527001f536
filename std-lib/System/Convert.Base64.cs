using System.Buffers;
using System.Buffers.Text;
using System.Linq;
using System.Numerics;

namespace System;

/// <summary>Converts bytes to and from base 64.</summary>
public static partial class Convert
{
    public static string ToBase64String(byte[] inArray) => ToBase64String(inArray, Base64FormattingOptions.None);

    public static string ToBase64String(byte[] inArray, Base64FormattingOptions options) =>
        ToBase64String(Require.Elements(inArray, nameof(inArray)), options);

    public static string ToBase64String(byte[] inArray, int offset, int length) =>
        ToBase64String(inArray, offset, length, Base64FormattingOptions.None);

    public static string ToBase64String(byte[] inArray, int offset, int length, Base64FormattingOptions options) =>
        ToBase64String(Require.Elements(inArray, nameof(inArray)).Slice(offset, length), options);

    public static string ToBase64String(
        ReadOnlySpan<byte> bytes, Base64FormattingOptions options = Base64FormattingOptions.None)
    {
        const int BytesPerLine = 57;
        if (options == Base64FormattingOptions.InsertLineBreaks)
            return string.Join("\r\n", bytes.ToArray().Chunk(BytesPerLine).Select(ToBase64String));
        if (options != Base64FormattingOptions.None)
            throw Errors.UnknownOption(nameof(options));

        string text = string.Allocate(Base64.GetMaxEncodedToUtf8Length(bytes.Length));
        Base64Alphabet.Standard.Encode(bytes, text.Units, out _, out _, isFinalBlock: true);
        return text;
    }

    public static bool TryToBase64Chars(
        ReadOnlySpan<byte> bytes,
        Span<char> chars,
        out int charsWritten,
        Base64FormattingOptions options = Base64FormattingOptions.None) =>
        TextBuilder.TryCopy(ToBase64String(bytes, options), chars, out charsWritten);

    public static int ToBase64CharArray(byte[] inArray, int offsetIn, int length, char[] outArray, int offsetOut) =>
        ToBase64CharArray(inArray, offsetIn, length, outArray, offsetOut, Base64FormattingOptions.None);

    public static int ToBase64CharArray(
        byte[] inArray, int offsetIn, int length, char[] outArray, int offsetOut, Base64FormattingOptions options)
    {
        string text = ToBase64String(inArray, offsetIn, length, options);
        text.CopyTo(Require.Elements(outArray, nameof(outArray)).Slice(offsetOut, text.Length));
        return text.Length;
    }

    public static byte[] FromBase64String(string s) => FromBase64(Require.Text(s, nameof(s)));

    public static byte[] FromBase64CharArray(char[] inArray, int offset, int length) =>
        FromBase64(Require.Elements(inArray, nameof(inArray)).Slice(offset, length));

    public static bool TryFromBase64String(string s, Span<byte> bytes, out int bytesWritten) =>
        TryFromBase64Chars(Require.Text(s, nameof(s)), bytes, out bytesWritten);

    public static bool TryFromBase64Chars(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten)
    {
        OperationStatus status = Base64Alphabet.Lenient.Decode(chars, bytes, out _, out bytesWritten, true);
        return status == OperationStatus.Done || Conversion.Decline(out bytesWritten);
    }

    private static byte[] FromBase64(ReadOnlySpan<char> text) =>
        Base64Alphabet.Lenient.DecodeAll(text) ?? throw Base64Alphabet.Malformed();
}
