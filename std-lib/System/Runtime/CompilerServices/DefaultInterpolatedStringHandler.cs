namespace System.Runtime.CompilerServices;

/// <summary>Builds the value of an interpolated string.</summary>
[InterpolatedStringHandler]
public ref struct DefaultInterpolatedStringHandler
{
    private const int GuessedItemLength = 11;

    private readonly IFormatProvider _provider;
    private TextBuilder _text;

    public DefaultInterpolatedStringHandler(int literalLength, int formattedCount)
        : this(literalLength, formattedCount, null)
    {
    }

    public DefaultInterpolatedStringHandler(int literalLength, int formattedCount, IFormatProvider? provider)
    {
        _provider = provider;
        _text = new TextBuilder(literalLength + formattedCount * GuessedItemLength);
    }

    public DefaultInterpolatedStringHandler(
        int literalLength, int formattedCount, IFormatProvider? provider, Span<char> initialBuffer)
    {
        _provider = provider;
        _text = new TextBuilder(initialBuffer);
    }

    public ReadOnlySpan<char> Text => _text.Written;

    public void AppendLiteral(string value) => _text.Append(value);

    public void AppendFormatted(string? value) => AppendFormatted<string>(value);

    public void AppendFormatted(scoped ReadOnlySpan<char> value) => _text.Append(value);

    public void AppendFormatted<T>(T value) => _text.AppendValue(value, null, _provider);

    public void AppendFormatted<T>(T value, string? format) => _text.AppendValue(value, format, _provider);

    public void AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);

    public void AppendFormatted<T>(T value, int alignment, string? format)
    {
        int start = _text.Length;
        _text.AppendValue(value, format, _provider);
        _text.Align(start, alignment);
    }

    public void AppendFormatted(scoped ReadOnlySpan<char> value, int alignment = 0, string? format = null)
    {
        int start = _text.Length;
        _text.Append(value);
        _text.Align(start, alignment);
    }

    public void AppendFormatted(string? value, int alignment = 0, string? format = null) =>
        AppendFormatted<string>(value, alignment, format);

    public void AppendFormatted(object? value, int alignment = 0, string? format = null) =>
        AppendFormatted<object>(value, alignment, format);

    public override string ToString() => _text.ToString();

    public string ToStringAndClear()
    {
        string result = _text.ToString();
        Clear();
        return result;
    }

    public void Clear() => _text.Length = 0;
}
