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

    public void Append(char c)
    {
        if (Length == _buffer.Length)
            Grow(1);

        _buffer[Length++] = c;
    }

    public void Append(char c, int count)
    {
        for (; count > 0; count--)
            Append(c);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public void Append(string text)
    {
        if (text is not null)
            Buffer.Move(ref Extend(text.Length)._reference, ref text.FirstChar, text.Length);
    }

    public void Append(scoped ReadOnlySpan<char> text) => text.CopyTo(Extend(text.Length));

    public void AppendInteger(long value)
    {
        int length = IntegerFormatter.LengthOf(value);
        IntegerFormatter.Write(value, ref Extend(length)._reference, length);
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
    public Span<char> Extend(int count)
    {
        if (count > _buffer.Length - Length)
            Grow(count);

        Length += count;
        return _buffer.Slice(Length - count, count);
    }

    public override readonly string ToString() => string.Construct(Written);

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void AppendObject(object value, string format, IFormatProvider provider) =>
        Append(CompositeFormatter.FormatItem(value, format, provider));

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void Grow(int extra)
    {
        var larger = new char[Growth.Next(_buffer.Length, Length + extra)];
        Written.CopyTo(larger);
        _buffer = larger;
    }
}
