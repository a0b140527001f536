namespace System.Buffers.Text;

/// <summary>Writes values as UTF-8, in the invariant culture.</summary>
public static class Utf8Formatter
{
    public static bool TryFormat(
        sbyte value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Formatting.TryWrite(value, destination, out bytesWritten, format.ToString(), CultureInfo.InvariantCulture);

    public static bool TryFormat(
        byte value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Formatting.TryWrite(value, destination, out bytesWritten, format.ToString(), CultureInfo.InvariantCulture);

    public static bool TryFormat(
        short value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Formatting.TryWrite(value, destination, out bytesWritten, format.ToString(), CultureInfo.InvariantCulture);

    public static bool TryFormat(
        ushort value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Formatting.TryWrite(value, destination, out bytesWritten, format.ToString(), CultureInfo.InvariantCulture);

    public static bool TryFormat(
        int value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Formatting.TryWrite(value, destination, out bytesWritten, format.ToString(), CultureInfo.InvariantCulture);

    public static bool TryFormat(
        uint value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Formatting.TryWrite(value, destination, out bytesWritten, format.ToString(), CultureInfo.InvariantCulture);

    public static bool TryFormat(
        long value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Formatting.TryWrite(value, destination, out bytesWritten, format.ToString(), CultureInfo.InvariantCulture);

    public static bool TryFormat(
        ulong value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Formatting.TryWrite(value, destination, out bytesWritten, format.ToString(), CultureInfo.InvariantCulture);

    public static bool TryFormat(
        float value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Formatting.TryWrite(value, destination, out bytesWritten, format.ToString(), CultureInfo.InvariantCulture);

    public static bool TryFormat(
        double value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Formatting.TryWrite(value, destination, out bytesWritten, format.ToString(), CultureInfo.InvariantCulture);

    public static bool TryFormat(
        decimal value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Formatting.TryWrite(value, destination, out bytesWritten, format.ToString(), CultureInfo.InvariantCulture);

    public static bool TryFormat(
        Guid value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Formatting.TryWrite(value, destination, out bytesWritten, format.ToString(), CultureInfo.InvariantCulture);

    public static bool TryFormat(
        TimeSpan value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Formatting.TryWrite(value, destination, out bytesWritten, format.ToString(), CultureInfo.InvariantCulture);

    public static bool TryFormat(
        DateTime value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Formatting.TryWrite(value, destination, out bytesWritten, format.ToString(), CultureInfo.InvariantCulture);

    public static bool TryFormat(
        DateTimeOffset value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Formatting.TryWrite(value, destination, out bytesWritten, format.ToString(), CultureInfo.InvariantCulture);

    public static bool TryFormat(
        bool value, Span<byte> destination, out int bytesWritten, StandardFormat format = default)
    {
        string text = format.Symbol switch
        {
            '\0' or 'G' => value.ToString(),
            'l' => value ? "true" : "false",
            _ => throw Errors.BadFormat(),
        };
        return Utf8Text.TryEncode(text, destination, out bytesWritten);
    }
}
