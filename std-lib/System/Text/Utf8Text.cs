namespace System.Text;

/// <summary>Lets what reads and writes characters serve UTF-8 too.</summary>
internal static class Utf8Text
{
    public static ReadOnlySpan<char> Decode(ReadOnlySpan<byte> bytes) => Encoding.UTF8.GetString(bytes);

    public static bool TryEncode(ReadOnlySpan<char> text, Span<byte> destination, out int written) =>
        Encoding.UTF8.TryGetBytes(text, destination, out written);
}
