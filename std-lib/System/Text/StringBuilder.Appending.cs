namespace System.Text;

/// <summary>The ways of adding to the end of a builder.</summary>
public sealed partial class StringBuilder
{
    public StringBuilder Append(char value)
    {
        Extend(1)._reference = value;
        return this;
    }

    public StringBuilder Append(char value, int repeatCount)
    {
        Require.NotNegative(repeatCount, nameof(repeatCount));
        Extend(repeatCount).Fill(value);
        return this;
    }

    public StringBuilder Append(ReadOnlySpan<char> value)
    {
        Buffer.Move(ref Extend(value.Length)._reference, ref value._reference, value.Length);
        return this;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StringBuilder Append(string? value) => Append(value.AsSpan());

    public StringBuilder Append(string? value, int startIndex, int count) => Append(value.AsSpan(startIndex, count));

    public StringBuilder Append(char[]? value) => Append(new ReadOnlySpan<char>(value));

    public StringBuilder Append(char[]? value, int startIndex, int charCount) =>
        Append(new ReadOnlySpan<char>(value, startIndex, charCount));

    public unsafe StringBuilder Append(char* value, int valueCount) =>
        Append(new ReadOnlySpan<char>(value, valueCount));

    public StringBuilder Append(ReadOnlyMemory<char> value) => Append(value.Span);

    public StringBuilder Append(StringBuilder? value) => value == null ? this : Append(value.Text);

    public StringBuilder Append(StringBuilder? value, int startIndex, int count)
    {
        Require.NotNull(value, nameof(value));
        return Append(value.Part(startIndex, count));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StringBuilder Append(long value)
    {
        if (value < 0 && CultureInfo.Chosen != null)
            return Append(value.ToString());

        int length = IntegerFormatter.LengthOf(value);
        IntegerFormatter.Write(value, ref Extend(length)._reference, length);
        return this;
    }

    public StringBuilder Append(sbyte value) => Append((long)value);

    public StringBuilder Append(byte value) => Append((long)value);

    public StringBuilder Append(short value) => Append((long)value);

    public StringBuilder Append(ushort value) => Append((long)value);

    public StringBuilder Append(int value) => Append((long)value);

    public StringBuilder Append(uint value) => Append((long)value);

    public StringBuilder Append(ulong value) => Append(value.ToString());

    public StringBuilder Append(bool value) => Append(value.ToString());

    public StringBuilder Append(float value) => Append(value.ToString());

    public StringBuilder Append(double value) => Append(value.ToString());

    public StringBuilder Append(decimal value) => Append(value.ToString());

    public StringBuilder Append(object? value) => Append(value?.ToString());

    public StringBuilder AppendLine() => Append('\n');

    public StringBuilder AppendLine(string? value) => Append(value).AppendLine();

    // By the time these are called, the handler has appended the text.
    public StringBuilder Append([InterpolatedStringHandlerArgument("")] ref AppendInterpolatedStringHandler handler) =>
        this;

    public StringBuilder Append(
        IFormatProvider? provider,
        [InterpolatedStringHandlerArgument("", "provider")] ref AppendInterpolatedStringHandler handler) =>
        this;

    public StringBuilder AppendLine(
        [InterpolatedStringHandlerArgument("")] ref AppendInterpolatedStringHandler handler) =>
        AppendLine();

    public StringBuilder AppendLine(
        IFormatProvider? provider,
        [InterpolatedStringHandlerArgument("", "provider")] ref AppendInterpolatedStringHandler handler) =>
        AppendLine();

    public StringBuilder AppendFormat(string format, object? arg0) => Append(string.Format(format, arg0));

    public StringBuilder AppendFormat(string format, object? arg0, object? arg1) =>
        Append(string.Format(format, arg0, arg1));

    public StringBuilder AppendFormat(string format, object? arg0, object? arg1, object? arg2) =>
        Append(string.Format(format, arg0, arg1, arg2));

    public StringBuilder AppendFormat(string format, params object?[] args) => Append(string.Format(format, args));

    public StringBuilder AppendFormat(string format, params ReadOnlySpan<object?> args) =>
        Append(string.Format(format, args));

    public StringBuilder AppendFormat(IFormatProvider? provider, string format, object? arg0) =>
        Append(string.Format(provider, format, arg0));

    public StringBuilder AppendFormat(IFormatProvider? provider, string format, object? arg0, object? arg1) =>
        Append(string.Format(provider, format, arg0, arg1));

    public StringBuilder AppendFormat(
        IFormatProvider? provider, string format, object? arg0, object? arg1, object? arg2) =>
        Append(string.Format(provider, format, arg0, arg1, arg2));

    public StringBuilder AppendFormat(IFormatProvider? provider, string format, params object?[] args) =>
        Append(string.Format(provider, format, args));

    public StringBuilder AppendFormat(IFormatProvider? provider, string format, params ReadOnlySpan<object?> args) =>
        Append(string.Format(provider, format, args));

    public StringBuilder AppendFormat(IFormatProvider? provider, CompositeFormat format, params object?[] args) =>
        Append(string.Format(provider, format, args));

    public StringBuilder AppendFormat(
        IFormatProvider? provider, CompositeFormat format, params ReadOnlySpan<object?> args) =>
        Append(string.Format(provider, format, args));

    public StringBuilder AppendFormat<TArg0>(IFormatProvider? provider, CompositeFormat format, TArg0 arg0) =>
        Append(string.Format(provider, format, arg0));

    public StringBuilder AppendFormat<TArg0, TArg1>(
        IFormatProvider? provider, CompositeFormat format, TArg0 arg0, TArg1 arg1) =>
        Append(string.Format(provider, format, arg0, arg1));

    public StringBuilder AppendFormat<TArg0, TArg1, TArg2>(
        IFormatProvider? provider, CompositeFormat format, TArg0 arg0, TArg1 arg1, TArg2 arg2) =>
        Append(string.Format(provider, format, arg0, arg1, arg2));

    public StringBuilder AppendJoin(string? separator, params string?[] values) =>
        Append(string.Join(separator, values));

    public StringBuilder AppendJoin(string? separator, params ReadOnlySpan<string?> values) =>
        Append(string.Join(separator, values));

    public StringBuilder AppendJoin(string? separator, params object?[] values) =>
        Append(string.Join(separator, values));

    public StringBuilder AppendJoin(string? separator, params ReadOnlySpan<object?> values) =>
        Append(string.Join(separator, values));

    public StringBuilder AppendJoin<T>(string? separator, IEnumerable<T> values) =>
        Append(string.Join(separator, values));

    public StringBuilder AppendJoin(char separator, params string?[] values) => Append(string.Join(separator, values));

    public StringBuilder AppendJoin(char separator, params ReadOnlySpan<string?> values) =>
        Append(string.Join(separator, values));

    public StringBuilder AppendJoin(char separator, params object?[] values) => Append(string.Join(separator, values));

    public StringBuilder AppendJoin(char separator, params ReadOnlySpan<object?> values) =>
        Append(string.Join(separator, values));

    public StringBuilder AppendJoin<T>(char separator, IEnumerable<T> values) => Append(string.Join(separator, values));

    /// <summary>Appends the parts of an interpolated string straight to a builder.</summary>
    [InterpolatedStringHandler]
    public struct AppendInterpolatedStringHandler
    {
        private readonly StringBuilder _builder;
        private readonly IFormatProvider _provider;

        public AppendInterpolatedStringHandler(int literalLength, int formattedCount, StringBuilder stringBuilder)
            : this(literalLength, formattedCount, stringBuilder, null)
        {
        }

        public AppendInterpolatedStringHandler(
            int literalLength, int formattedCount, StringBuilder stringBuilder, IFormatProvider? provider)
        {
            _builder = stringBuilder;
            _provider = provider;
        }

        public void AppendLiteral(string value) => _builder.Append(value);

        public void AppendFormatted(string? value) => AppendFormatted<string>(value);

        public void AppendFormatted(ReadOnlySpan<char> value) => _builder.Append(value);

        public void AppendFormatted<T>(T value) => AppendFormatted(value, 0, null);

        public void AppendFormatted<T>(T value, string? format) => AppendFormatted(value, 0, format);

        public void AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);

        public void AppendFormatted<T>(T value, int alignment, string? format)
        {
            var text = new TextBuilder(stackalloc char[32]);
            text.AppendValue(value, format, _provider);
            text.Align(0, alignment);
            _builder.Append(text.Written);
        }

        public void AppendFormatted(ReadOnlySpan<char> value, int alignment = 0, string? format = null) =>
            AppendFormatted<string>(value.ToString(), alignment, format);

        public void AppendFormatted(string? value, int alignment = 0, string? format = null) =>
            AppendFormatted<string>(value, alignment, format);

        public void AppendFormatted(object? value, int alignment = 0, string? format = null) =>
            AppendFormatted<object>(value, alignment, format);
    }
}
