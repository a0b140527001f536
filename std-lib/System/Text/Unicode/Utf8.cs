using System.Buffers;
using System.Text.Codecs;

namespace System.Text.Unicode;

/// <summary>Converts between UTF-8 and UTF-16, a piece at a time.</summary>
public static class Utf8
{
    public static bool IsValid(ReadOnlySpan<byte> value) =>
        new Utf8Codec().DecodableLength(value, out _) == value.Length;

    public static OperationStatus FromUtf16(
        ReadOnlySpan<char> source,
        Span<byte> destination,
        out int charsRead,
        out int bytesWritten,
        bool replaceInvalidSequences = true,
        bool isFinalBlock = true)
    {
        for (charsRead = bytesWritten = 0; charsRead < source.Length;)
        {
            OperationStatus status = Rune.DecodeFromUtf16(source.Slice(charsRead), out Rune rune, out int read);
            if (Stop(status, replaceInvalidSequences, isFinalBlock) is OperationStatus stop)
                return stop;
            if (!rune.TryEncodeToUtf8(destination.Slice(bytesWritten), out int written))
                return OperationStatus.DestinationTooSmall;
            (charsRead, bytesWritten) = (charsRead + read, bytesWritten + written);
        }

        return OperationStatus.Done;
    }

    public static OperationStatus ToUtf16(
        ReadOnlySpan<byte> source,
        Span<char> destination,
        out int bytesRead,
        out int charsWritten,
        bool replaceInvalidSequences = true,
        bool isFinalBlock = true)
    {
        for (bytesRead = charsWritten = 0; bytesRead < source.Length;)
        {
            OperationStatus status = Rune.DecodeFromUtf8(source.Slice(bytesRead), out Rune rune, out int read);
            if (Stop(status, replaceInvalidSequences, isFinalBlock) is OperationStatus stop)
                return stop;
            if (!rune.TryEncodeToUtf16(destination.Slice(charsWritten), out int written))
                return OperationStatus.DestinationTooSmall;
            (bytesRead, charsWritten) = (bytesRead + read, charsWritten + written);
        }

        return OperationStatus.Done;
    }

    public static bool TryWrite(
        Span<byte> destination,
        [InterpolatedStringHandlerArgument("destination")] ref TryWriteInterpolatedStringHandler handler,
        out int bytesWritten) =>
        Utf8Text.TryEncode(handler.Parts.Text, destination, out bytesWritten);

    public static bool TryWrite(
        Span<byte> destination,
        IFormatProvider? provider,
        [InterpolatedStringHandlerArgument("destination", "provider")] ref TryWriteInterpolatedStringHandler handler,
        out int bytesWritten) =>
        Utf8Text.TryEncode(handler.Parts.Text, destination, out bytesWritten);

    private static OperationStatus? Stop(OperationStatus status, bool replaces, bool isFinalBlock) =>
        status == OperationStatus.NeedMoreData && !isFinalBlock
            ? status
            : status == OperationStatus.Done || replaces ? null : OperationStatus.InvalidData;

    /// <summary>Gathers the parts of an interpolated string for <c>TryWrite</c>.</summary>
    [InterpolatedStringHandler]
    public ref struct TryWriteInterpolatedStringHandler
    {
        internal DefaultInterpolatedStringHandler Parts;
        private readonly int _room;

        public TryWriteInterpolatedStringHandler(
            int literalLength, int formattedCount, Span<byte> destination, out bool shouldAppend)
            : this(literalLength, formattedCount, destination, null, out shouldAppend)
        {
        }

        public TryWriteInterpolatedStringHandler(
            int literalLength,
            int formattedCount,
            Span<byte> destination,
            IFormatProvider? provider,
            out bool shouldAppend)
        {
            Parts = new DefaultInterpolatedStringHandler(literalLength, formattedCount, provider);
            _room = destination.Length;
            shouldAppend = true;
        }

        public bool AppendLiteral(string value) => AppendFormatted(value);

        public bool AppendFormatted(string? value) => AppendFormatted<string>(value);

        public bool AppendFormatted(scoped ReadOnlySpan<char> value) => AppendFormatted(value.ToString());

        public bool AppendFormatted(scoped ReadOnlySpan<byte> utf8Value) => AppendFormatted(Utf8Text.Decode(utf8Value));

        public bool AppendFormatted<T>(T value) => AppendFormatted(value, 0, null);

        public bool AppendFormatted<T>(T value, string? format) => AppendFormatted(value, 0, format);

        public bool AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);

        public bool AppendFormatted<T>(T value, int alignment, string? format)
        {
            Parts.AppendFormatted(value, alignment, format);
            return Parts.Text.Length <= _room;
        }
    }
}
