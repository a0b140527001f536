namespace System.Text;

/// <summary>Builds text in a span, and moves it to the heap only if it outgrows that.</summary>
internal ref struct TextBuilder
{
    private Span<char> _buffer;
    public int Length;

    public TextBuilder(Span<char> buffer)
    {
        _buffer = buffer;
    }

    public TextBuilder(int capacity)
    {
        _buffer = new char[capacity];
    }

    public readonly Span<char> Written => _buffer.Slice(0, Length);

    public static bool TryCopy(ReadOnlySpan<char> text, Span<char> destination, out int written)
    {
        bool fits = text.TryCopyTo(destination);
        written = fits ? text.Length : 0;
        return fits;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Append(char c) => Extend(1)._reference = c;

    public void Append(char c, int count)
    {
        for (; count > 0; count--)
            Append(c);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public void Append(string text)
    {
        if (text?.Length == 1)
            Append(text.FirstChar);
        else if (text is not null)
            Buffer.Move(ref Extend(text.Length)._reference, ref text.FirstChar, text.Length);
    }

    public void Append(scoped ReadOnlySpan<char> text) => text.CopyTo(Extend(text.Length));

    public void AppendDigits(ulong value, int width = 0)
    {
        // The natives take a signed value, which has room for all but the last digit.
        if (value > long.MaxValue)
        {
            AppendDigits(value / 10, width - 1);
            Append((char)('0' + value % 10));
            return;
        }

        int length = Math.Max(IntegerFormatter.LengthOf((long)value), width);
        IntegerFormatter.Write((long)value, ref Extend(length)._reference, length);
    }

    public void AppendInteger(long value, IFormatProvider provider = null)
    {
        if (value < 0)
            Append(NumberFormatInfo.GetInstance(provider).NegativeSign);
        AppendDigits((ulong)(value < 0 ? -value : value));
    }

    /// <summary>Appends what the parameterless <c>ToString</c> of a value gives.</summary>
    public void AppendPlain<T>(T value)
    {
        if (typeof(T) == typeof(int))
            AppendInteger(Unsafe.As<T, int>(ref value));
        else
            Append(value?.ToString());
    }

    /// <summary>Appends a value as an item of a composite format or an interpolated string.</summary>
    public void AppendValue<T>(T value, string format, IFormatProvider provider)
    {
        if (format == null && provider == null)
        {
            if (typeof(T) == typeof(int))
            {
                AppendInteger(Unsafe.As<T, int>(ref value));
                return;
            }

            if (typeof(T) == typeof(long))
            {
                AppendInteger(Unsafe.As<T, long>(ref value));
                return;
            }
        }

        AppendObject(value, format, provider);
    }

    /// <summary>
    /// Pads what was written since <paramref name="start"/> to a width: on the left, or on the right if the width is
    /// negative.
    /// </summary>
    public void Align(int start, int width)
    {
        int length = Length - start;
        int padding = Math.Abs(width) - length;
        Append(' ', padding);
        if (padding <= 0 || width < 0)
            return;

        _buffer.Slice(start, length).CopyTo(_buffer.Slice(start + padding));
        _buffer.Slice(start, padding).Fill(' ');
    }

    /// <summary>Adds room for characters that the caller then writes.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span<char> Extend(int count)
    {
        int start = Length;
        if ((uint)count > (uint)(_buffer.Length - start))
            Grow(count);
        Length = start + count;
        return new Span<char>(ref Unsafe.Add(ref _buffer._reference, start), count);
    }

    public override readonly string ToString() => string.Construct(Written);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public void AppendObject(object value, scoped ReadOnlySpan<char> format, IFormatProvider provider)
    {
        if (provider is not (null or CultureInfo)
            && provider.GetFormat(typeof(ICustomFormatter)) is ICustomFormatter custom
            && custom.Format(OrNull(format), value, provider) is string text)
            Append(text);
        else if (value is string same)
            Append(same);
        else if (value is IWritable writable)
            writable.WriteTo(ref this, format, provider);
        else if (value is ISpanFormattable spanFormattable and not Enum)
            AppendSpanFormattable(spanFormattable, format, provider);
        else
            Append(CompositeFormatter.FormatItem(value, OrNull(format), provider));
    }

    public void AppendSpanFormattable(
        ISpanFormattable value, scoped ReadOnlySpan<char> format, IFormatProvider provider)
    {
        int written;
        while (!value.TryFormat(_buffer.Slice(Length), out written, format, provider))
            Grow(_buffer.Length - Length + 1);
        Length += _buffer.Slice(Length, written).Length;
    }

    private static string OrNull(ReadOnlySpan<char> format) => format.IsEmpty ? null : format.ToString();

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void Grow(int extra)
    {
        var larger = new char[Growth.Next(_buffer.Length, Length + extra)];
        Written.CopyTo(larger);
        _buffer = larger;
    }
}
