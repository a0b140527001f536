namespace System.Text;

/// <summary>Delivers the text of a value as a string, as characters or as UTF-8.</summary>
internal static class Formatting
{
    private const int UsualLength = 48;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static string ToString<T>(T value, string format, IFormatProvider provider) where T : IWritable
    {
        var text = new TextBuilder(stackalloc char[UsualLength]);
        value.WriteTo(ref text, format, provider);
        return text.ToString();
    }

    public static bool TryWrite<T>(
        T value, Span<char> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider)
        where T : IWritable
    {
        var text = new TextBuilder(stackalloc char[UsualLength]);
        value.WriteTo(ref text, format, provider);
        return TextBuilder.TryCopy(text.Written, destination, out written);
    }

    public static bool TryWrite<T>(
        T value, Span<byte> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider)
        where T : IWritable
    {
        var text = new TextBuilder(stackalloc char[UsualLength]);
        value.WriteTo(ref text, format, provider);
        return Utf8Text.TryEncode(text.Written, destination, out written);
    }

    /// <summary>The count that an attempt to write gave, provided that it succeeded.</summary>
    public static int RequireRoom(bool fitted, int written)
    {
        if (!fitted)
            Throw.DestinationTooShort();
        return written;
    }
}
