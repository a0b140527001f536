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
        IFormatProvider provider,
        [InterpolatedStringHandlerArgument("destination", "provider")] ref TryWriteInterpolatedStringHandler handler,
        out int charsWritten) =>
        handler.Finish(out charsWritten);

    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, T separator) where T : IEquatable<T> =>
        new(source, new[] { separator }, false);

    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, ReadOnlySpan<T> separator)
        where T : IEquatable<T> =>
        new(source, separator, false);

    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source, ReadOnlySpan<T> separators)
        where T : IEquatable<T> =>
        new(source, separators, true);

    public static int Split(
        this ReadOnlySpan<char> source,
        Span<Range> destination,
        char separator,
        StringSplitOptions options = StringSplitOptions.None)
    {
        int count = 0;
        int start = 0;
        foreach (string piece in source.ToString().Split(separator, destination.Length, options))
        {
            start += source.Slice(start).IndexOf(piece.Text);
            destination[count++] = new Range(start, start += piece.Length);
            start += source.Slice(start).IndexOf(separator) + 1;
        }

        return count;
    }

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values)
        where T : IEquatable<T> =>
        Search.FindIndex(span, values.Contains);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values)
        where T : IEquatable<T> =>
        Search.FindIndex(span, item => !values.Contains(item));

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values)
        where T : IEquatable<T> =>
        Search.FindLastIndex(span, values.Contains);

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values)
        where T : IEquatable<T> =>
        span.IndexOfAny(values) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values)
        where T : IEquatable<T> =>
        span.IndexOfAnyExcept(values) >= 0;

    /// <summary>Visits the ranges between separators.</summary>
    public ref struct SpanSplitEnumerator<T> : IEnumerator<Range> where T : IEquatable<T>
    {
        private readonly ReadOnlySpan<T> _separator;
        private readonly bool _isSet;
        private int _next;

        internal SpanSplitEnumerator(ReadOnlySpan<T> source, ReadOnlySpan<T> separator, bool isSet)
        {
            Source = source;
            _separator = separator;
            _isSet = isSet;
        }

        public ReadOnlySpan<T> Source { get; }

        public Range Current { get; private set; }

        object IEnumerator.Current => Current;

        public SpanSplitEnumerator<T> GetEnumerator() => this;

        void IEnumerator.Reset() => _next = 0;

        void IDisposable.Dispose()
        {
        }

        public bool MoveNext()
        {
            if (_next > Source.Length)
                return false;

            ReadOnlySpan<T> rest = Source.Slice(_next);
            int length = _separator.IsEmpty ? -1 : _isSet ? rest.IndexOfAny(_separator) : rest.IndexOf(_separator);
            Current = new Range(_next, length < 0 ? Source.Length : _next + length);
            _next = Current.End.Value + (_isSet || length < 0 ? 1 : _separator.Length);
            return true;
        }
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
            IFormatProvider provider,
            out bool shouldAppend)
        {
            _capacity = destination.Length;
            _text = new(literalLength, formattedCount, provider, destination);
            _overflowed = literalLength > _capacity;
            shouldAppend = !_overflowed;
        }

        public bool AppendLiteral(string value) => AppendFormatted(value.AsSpan());

        public bool AppendFormatted(string value) => AppendFormatted(value.AsSpan());

        public bool AppendFormatted(scoped ReadOnlySpan<char> value) => AppendFormatted(value, 0);

        public bool AppendFormatted<T>(T value) => AppendFormatted(value, 0, null);

        public bool AppendFormatted<T>(T value, string format) => AppendFormatted(value, 0, format);

        public bool AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);

        public bool AppendFormatted<T>(T value, int alignment, string format)
        {
            _text.AppendFormatted(value, alignment, format);
            return Fits();
        }

        public bool AppendFormatted(scoped ReadOnlySpan<char> value, int alignment = 0, string format = null)
        {
            _text.AppendFormatted(value, alignment);
            return Fits();
        }

        public bool AppendFormatted(string value, int alignment = 0, string format = null) =>
            AppendFormatted<string>(value, alignment, format);

        public bool AppendFormatted(object value, int alignment = 0, string format = null) =>
            AppendFormatted<object>(value, alignment, format);

        internal bool Finish(out int written)
        {
            written = _overflowed ? 0 : _text.Text.Length;
            return !_overflowed;
        }

        private bool Fits() => !(_overflowed |= _text.Text.Length > _capacity);
    }
}
