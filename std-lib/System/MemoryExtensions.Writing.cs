namespace System;

/// <summary>Writes interpolated strings into spans, and splits spans.</summary>
public static partial class MemoryExtensions
{
    public static bool TryWrite(
        this Span<char> destination,
        [InterpolatedStringHandlerArgument("destination")] ref TryWriteInterpolatedStringHandler handler,
        out int charsWritten) =>
        handler.Finish(out charsWritten);

    public static bool TryWrite(
        this Span<char> destination,
        IFormatProvider? provider,
        [InterpolatedStringHandlerArgument("destination", "provider")] ref TryWriteInterpolatedStringHandler handler,
        out int charsWritten) =>
        handler.Finish(out charsWritten);

    public static bool TryWrite<TArg0>(
        this Span<char> destination, IFormatProvider? provider, CompositeFormat format, out int charsWritten,
        TArg0 arg0) => destination.TryWrite(provider, format, out charsWritten, new object[] { arg0 });

    public static bool TryWrite<TArg0, TArg1>(
        this Span<char> destination, IFormatProvider? provider, CompositeFormat format, out int charsWritten,
        TArg0 arg0,
        TArg1 arg1) => destination.TryWrite(provider, format, out charsWritten, new object[] { arg0, arg1 });

    public static bool TryWrite<TArg0, TArg1, TArg2>(
        this Span<char> destination, IFormatProvider? provider, CompositeFormat format, out int charsWritten,
        TArg0 arg0,
        TArg1 arg1, TArg2 arg2) =>
        destination.TryWrite(provider, format, out charsWritten, new object[] { arg0, arg1, arg2 });

    public static bool TryWrite(
        this Span<char> destination, IFormatProvider? provider, CompositeFormat format, out int charsWritten,
        params object?[] args) =>
        destination.TryWrite(
            provider, format, out charsWritten, (ReadOnlySpan<object>)Require.Elements(args, nameof(args)));

    public static bool TryWrite(
        this Span<char> destination, IFormatProvider? provider, CompositeFormat format, out int charsWritten,
        params ReadOnlySpan<object?> args)
    {
        string text = string.Format(provider, format.Format, args);
        bool fits = text.TryCopyTo(destination);
        charsWritten = fits ? text.Length : 0;
        return fits;
    }

    /// <summary>Writes the parts of an interpolated string into a span, until one does not fit.</summary>
    [InterpolatedStringHandler]
    public ref struct TryWriteInterpolatedStringHandler
    {
        private readonly int _capacity;
        private DefaultInterpolatedStringHandler _text;
        private bool _overflowed;

        public TryWriteInterpolatedStringHandler(
            int literalLength, int formattedCount, Span<char> destination, out bool shouldAppend)
            : this(literalLength, formattedCount, destination, null, out shouldAppend)
        {
        }

        public TryWriteInterpolatedStringHandler(
            int literalLength,
            int formattedCount,
            Span<char> destination,
            IFormatProvider? provider,
            out bool shouldAppend)
        {
            _capacity = destination.Length;
            _text = new(literalLength, formattedCount, provider, destination);
            _overflowed = literalLength > _capacity;
            shouldAppend = !_overflowed;
        }

        public bool AppendLiteral(string value) => AppendFormatted(value.AsSpan());

        public bool AppendFormatted(string? value) => AppendFormatted(value.AsSpan());

        public bool AppendFormatted(scoped ReadOnlySpan<char> value) => AppendFormatted(value, 0);

        public bool AppendFormatted<T>(T value) => AppendFormatted(value, 0, null);

        public bool AppendFormatted<T>(T value, string? format) => AppendFormatted(value, 0, format);

        public bool AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);

        public bool AppendFormatted<T>(T value, int alignment, string? format)
        {
            _text.AppendFormatted(value, alignment, format);
            return Fits();
        }

        public bool AppendFormatted(scoped ReadOnlySpan<char> value, int alignment = 0, string? format = null)
        {
            _text.AppendFormatted(value, alignment);
            return Fits();
        }

        public bool AppendFormatted(string? value, int alignment = 0, string? format = null) =>
            AppendFormatted<string>(value, alignment, format);

        public bool AppendFormatted(object? value, int alignment = 0, string? format = null) =>
            AppendFormatted<object>(value, alignment, format);

        internal bool Finish(out int written)
        {
            written = _overflowed ? 0 : _text.Text.Length;
            return !_overflowed;
        }

        private bool Fits() => !(_overflowed |= _text.Text.Length > _capacity);
    }
}
