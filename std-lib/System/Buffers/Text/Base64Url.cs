namespace System.Buffers.Text;

/// <summary>Converts bytes to and from the form of base 64 that is safe in addresses.</summary>
public static class Base64Url
{
    public static int GetEncodedLength(int bytesLength) =>
        Base64.GetMaxEncodedToUtf8Length(bytesLength) - (3 - bytesLength % 3) % 3;

    public static int GetMaxDecodedLength(int base64Length) =>
        (int)(Require.NotNegative(base64Length, nameof(base64Length)) * 3 / 4);

    public static string EncodeToString(ReadOnlySpan<byte> source) => new(EncodeToChars(source));

    public static OperationStatus EncodeToChars(
        ReadOnlySpan<byte> source,
        Span<char> destination,
        out int bytesConsumed,
        out int charsWritten,
        bool isFinalBlock = true) =>
        Base64Alphabet.Url.Encode(source, destination, out bytesConsumed, out charsWritten, isFinalBlock);

    public static bool TryEncodeToChars(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        EncodeToChars(source, destination, out _, out charsWritten) == OperationStatus.Done;

    public static int EncodeToChars(ReadOnlySpan<byte> source, Span<char> destination) =>
        Formatting.RequireRoom(TryEncodeToChars(source, destination, out int written), written);

    public static char[] EncodeToChars(ReadOnlySpan<byte> source)
    {
        var text = new char[GetEncodedLength(source.Length)];
        EncodeToChars(source, text);
        return text;
    }

    public static OperationStatus DecodeFromChars(
        ReadOnlySpan<char> source,
        Span<byte> destination,
        out int charsConsumed,
        out int bytesWritten,
        bool isFinalBlock = true) =>
        Base64Alphabet.Url.Decode(source, destination, out charsConsumed, out bytesWritten, isFinalBlock);

    public static bool TryDecodeFromChars(ReadOnlySpan<char> source, Span<byte> destination, out int bytesWritten) =>
        Fitted(DecodeFromChars(source, destination, out _, out bytesWritten));

    public static int DecodeFromChars(ReadOnlySpan<char> source, Span<byte> destination) =>
        Formatting.RequireRoom(TryDecodeFromChars(source, destination, out int written), written);

    public static byte[] DecodeFromChars(ReadOnlySpan<char> source) =>
        Base64Alphabet.Url.DecodeAll(source) ?? throw Base64Alphabet.Malformed();

    public static OperationStatus EncodeToUtf8(
        ReadOnlySpan<byte> source,
        Span<byte> destination,
        out int bytesConsumed,
        out int bytesWritten,
        bool isFinalBlock = true) =>
        Base64Alphabet.Url.Encode(source, destination, out bytesConsumed, out bytesWritten, isFinalBlock);

    public static bool TryEncodeToUtf8(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        EncodeToUtf8(source, destination, out _, out bytesWritten) == OperationStatus.Done;

    public static int EncodeToUtf8(ReadOnlySpan<byte> source, Span<byte> destination) =>
        Formatting.RequireRoom(TryEncodeToUtf8(source, destination, out int written), written);

    public static byte[] EncodeToUtf8(ReadOnlySpan<byte> source)
    {
        var text = new byte[GetEncodedLength(source.Length)];
        EncodeToUtf8(source, text);
        return text;
    }

    public static OperationStatus DecodeFromUtf8(
        ReadOnlySpan<byte> source,
        Span<byte> destination,
        out int bytesConsumed,
        out int bytesWritten,
        bool isFinalBlock = true) =>
        Base64Alphabet.Url.Decode(source, destination, out bytesConsumed, out bytesWritten, isFinalBlock);

    public static bool TryDecodeFromUtf8(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        Fitted(DecodeFromUtf8(source, destination, out _, out bytesWritten));

    public static int DecodeFromUtf8(ReadOnlySpan<byte> source, Span<byte> destination) =>
        Formatting.RequireRoom(TryDecodeFromUtf8(source, destination, out int written), written);

    public static byte[] DecodeFromUtf8(ReadOnlySpan<byte> source) =>
        Base64Alphabet.Url.DecodeAll(source) ?? throw Base64Alphabet.Malformed();

    public static bool TryEncodeToUtf8InPlace(Span<byte> buffer, int dataLength, out int bytesWritten)
    {
        bytesWritten = 0;
        return buffer.Length >= GetEncodedLength(dataLength)
            && TryEncodeToUtf8(buffer.Slice(0, dataLength).ToArray(), buffer, out bytesWritten);
    }

    public static int DecodeFromUtf8InPlace(Span<byte> buffer) => DecodeFromUtf8(buffer, buffer);

    public static bool IsValid(ReadOnlySpan<char> base64UrlText) => IsValid(base64UrlText, out _);

    public static bool IsValid(ReadOnlySpan<char> base64UrlText, out int decodedLength) =>
        Base64Alphabet.Url.IsValid(base64UrlText, out decodedLength);

    public static bool IsValid(ReadOnlySpan<byte> utf8Base64UrlText) => IsValid(utf8Base64UrlText, out _);

    public static bool IsValid(ReadOnlySpan<byte> utf8Base64UrlText, out int decodedLength) =>
        Base64Alphabet.Url.IsValid(utf8Base64UrlText, out decodedLength);

    private static bool Fitted(OperationStatus status) =>
        status == OperationStatus.InvalidData ? throw Base64Alphabet.Malformed() : status == OperationStatus.Done;
}
