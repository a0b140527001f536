namespace System.Buffers.Text;

/// <summary>Converts bytes to and from base 64 in UTF-8.</summary>
public static class Base64
{
    public static int GetMaxEncodedToUtf8Length(int length)
    {
        Require.InRange(length, 0, int.MaxValue / 4 * 3, nameof(length));
        return (length + 2) / 3 * 4;
    }

    public static int GetMaxDecodedFromUtf8Length(int length) =>
        (int)Require.NotNegative(length, nameof(length)) / 4 * 3;

    public static OperationStatus EncodeToUtf8(
        ReadOnlySpan<byte> bytes,
        Span<byte> utf8,
        out int bytesConsumed,
        out int bytesWritten,
        bool isFinalBlock = true) =>
        Base64Alphabet.Standard.Encode(bytes, utf8, out bytesConsumed, out bytesWritten, isFinalBlock);

    public static OperationStatus DecodeFromUtf8(
        ReadOnlySpan<byte> utf8,
        Span<byte> bytes,
        out int bytesConsumed,
        out int bytesWritten,
        bool isFinalBlock = true) =>
        Base64Alphabet.Standard.Decode(utf8, bytes, out bytesConsumed, out bytesWritten, isFinalBlock);

    public static OperationStatus EncodeToUtf8InPlace(Span<byte> buffer, int dataLength, out int bytesWritten)
    {
        bytesWritten = 0;
        return buffer.Length < GetMaxEncodedToUtf8Length(dataLength)
            ? OperationStatus.DestinationTooSmall
            : EncodeToUtf8(buffer.Slice(0, dataLength).ToArray(), buffer, out _, out bytesWritten);
    }

    public static OperationStatus DecodeFromUtf8InPlace(Span<byte> buffer, out int bytesWritten) =>
        DecodeFromUtf8(buffer, buffer, out _, out bytesWritten);

    public static bool IsValid(ReadOnlySpan<char> base64Text) => IsValid(base64Text, out _);

    public static bool IsValid(ReadOnlySpan<char> base64Text, out int decodedLength) =>
        Base64Alphabet.Standard.IsValid(base64Text, out decodedLength);

    public static bool IsValid(ReadOnlySpan<byte> base64TextUtf8) => IsValid(base64TextUtf8, out _);

    public static bool IsValid(ReadOnlySpan<byte> base64TextUtf8, out int decodedLength) =>
        Base64Alphabet.Standard.IsValid(base64TextUtf8, out decodedLength);
}
