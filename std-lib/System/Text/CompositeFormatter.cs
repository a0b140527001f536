namespace System.Text;

/// <summary>Expands formats such as <c>"{0,8:F2}"</c>.</summary>
internal static class CompositeFormatter
{
    private const int NumberLimit = 10_000_000;

    public static string Format(string format, ReadOnlySpan<object> arguments, IFormatProvider provider)
    {
        var text = new TextBuilder(stackalloc char[128]);
        for (int position = 0; CopyLiteral(ref text, format, ref position);)
        {
            int index = ReadItem(format, ref position, out int width, out ReadOnlySpan<char> itemFormat);
            if (index >= arguments.Length)
                throw new FormatException(
                    "The format asks for argument " + index.ToString() + ", which was not given.");

            int start = text.Length;
            text.AppendObject(arguments[index], itemFormat, provider);
            text.Align(start, width);
        }

        return text.ToString();
    }

    public static int CountArguments(string format)
    {
        var literals = new TextBuilder(format.Length);
        int count = 0;
        for (int position = 0; CopyLiteral(ref literals, format, ref position);)
            count = Math.Max(count, ReadItem(format, ref position, out _, out _) + 1);

        return count;
    }

    public static string FormatItem(object value, string format, IFormatProvider provider) =>
        value is IFormattable formattable ? formattable.ToString(format, provider) : value?.ToString();

    /// <summary>Copies text up to the next item, and tells whether there is one.</summary>
    private static bool CopyLiteral(ref TextBuilder text, string format, scoped ref int position)
    {
        while (position < format.Length)
        {
            char c = format[position++];
            if (c is '{' or '}' && !Take(format, ref position, c))
                return c == '{' ? true : throw Malformed(position);

            text.Append(c);
        }

        return false;
    }

    /// <summary>Reads the rest of an item, and returns the index of its argument.</summary>
    private static int ReadItem(
        string format, scoped ref int position, out int width, out ReadOnlySpan<char> itemFormat)
    {
        int index = ReadNumber(format, ref position);
        width = 0;
        if (Take(format, ref position, ','))
        {
            SkipSpaces(format, ref position);
            width = Take(format, ref position, '-')
                ? -ReadNumber(format, ref position)
                : ReadNumber(format, ref position);
        }

        itemFormat = default;
        if (Take(format, ref position, ':'))
        {
            int first = position;
            while (position < format.Length && format[position] is not ('{' or '}'))
                position++;

            itemFormat = format.AsSpan(first, position - first);
        }

        return Take(format, ref position, '}') ? index : throw Malformed(position);
    }

    private static int ReadNumber(string format, ref int position)
    {
        int start = position;
        int value = 0;
        while (position < format.Length && char.IsAsciiDigit(format[position]) && value < NumberLimit)
            value = value * 10 + (format[position++] - '0');

        if (position == start)
            throw Malformed(position);

        SkipSpaces(format, ref position);
        return value;
    }

    private static void SkipSpaces(string format, ref int position)
    {
        while (position < format.Length && format[position] == ' ')
            position++;
    }

    private static bool Take(string format, ref int position, char expected)
    {
        if (position == format.Length || format[position] != expected)
            return false;

        position++;
        return true;
    }

    private static Exception Malformed(int position) =>
        new FormatException("The format is malformed near offset " + position.ToString() + ".");
}
