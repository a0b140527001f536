namespace System.Diagnostics;

public static partial class Debug
{
    /// <summary>Formats the message of an assertion only if it fails.</summary>
    [InterpolatedStringHandler]
    public struct AssertInterpolatedStringHandler
    {
        private readonly StringBuilder _text;
        private StringBuilder.AppendInterpolatedStringHandler _parts;

        public AssertInterpolatedStringHandler(
            int literalLength, int formattedCount, bool condition, out bool shouldAppend)
        {
            shouldAppend = !condition;
            if (shouldAppend)
                _parts = new(literalLength, formattedCount, _text = new());
        }

        internal string Text => _text?.ToString();

        public void AppendLiteral(string value) => _parts.AppendLiteral(value);

        public void AppendFormatted<T>(T value) => _parts.AppendFormatted(value);

        public void AppendFormatted<T>(T value, string? format) => _parts.AppendFormatted(value, format);

        public void AppendFormatted<T>(T value, int alignment) => _parts.AppendFormatted(value, alignment);

        public void AppendFormatted<T>(T value, int alignment, string? format) =>
            _parts.AppendFormatted(value, alignment, format);

        public void AppendFormatted(ReadOnlySpan<char> value) => _parts.AppendFormatted(value);

        public void AppendFormatted(ReadOnlySpan<char> value, int alignment = 0, string? format = null) =>
            _parts.AppendFormatted(value, alignment, format);

        public void AppendFormatted(string? value) => _parts.AppendFormatted(value);

        public void AppendFormatted(string? value, int alignment = 0, string? format = null) =>
            _parts.AppendFormatted(value, alignment, format);

        public void AppendFormatted(object? value, int alignment = 0, string? format = null) =>
            _parts.AppendFormatted(value, alignment, format);
    }

    /// <summary>Formats the message of a conditional write only if it is made.</summary>
    [InterpolatedStringHandler]
    public struct WriteIfInterpolatedStringHandler
    {
        private readonly StringBuilder _text;
        private StringBuilder.AppendInterpolatedStringHandler _parts;

        public WriteIfInterpolatedStringHandler(
            int literalLength, int formattedCount, bool condition, out bool shouldAppend)
        {
            shouldAppend = condition;
            if (shouldAppend)
                _parts = new(literalLength, formattedCount, _text = new());
        }

        internal string Text => _text?.ToString();

        public void AppendLiteral(string value) => _parts.AppendLiteral(value);

        public void AppendFormatted<T>(T value) => _parts.AppendFormatted(value);

        public void AppendFormatted<T>(T value, string? format) => _parts.AppendFormatted(value, format);

        public void AppendFormatted<T>(T value, int alignment) => _parts.AppendFormatted(value, alignment);

        public void AppendFormatted<T>(T value, int alignment, string? format) =>
            _parts.AppendFormatted(value, alignment, format);

        public void AppendFormatted(ReadOnlySpan<char> value) => _parts.AppendFormatted(value);

        public void AppendFormatted(ReadOnlySpan<char> value, int alignment = 0, string? format = null) =>
            _parts.AppendFormatted(value, alignment, format);

        public void AppendFormatted(string? value) => _parts.AppendFormatted(value);

        public void AppendFormatted(string? value, int alignment = 0, string? format = null) =>
            _parts.AppendFormatted(value, alignment, format);

        public void AppendFormatted(object? value, int alignment = 0, string? format = null) =>
            _parts.AppendFormatted(value, alignment, format);
    }
}
