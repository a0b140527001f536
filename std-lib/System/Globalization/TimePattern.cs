namespace System.Globalization;

/// <summary>Reads a custom date or time format as runs of one letter and literal text.</summary>
internal ref struct TimePattern(ReadOnlySpan<char> format)
{
    public const char Literal = '\0';

    /// <summary>The symbol of an unfinished quotation or escape, which takes the rest of the format.</summary>
    public const char Malformed = '%';
    public const int FractionDigits = 7;

    private ReadOnlySpan<char> _rest = format;

    /// <summary>The repeated character, or <see cref="Literal"/> for text that was quoted or escaped.</summary>
    public char Symbol { get; private set; }

    public ReadOnlySpan<char> Text { get; private set; }

    public readonly ReadOnlySpan<char> Rest => _rest;

    /// <summary>
    /// Writes a fraction of a second: all that <c>f</c> asks for, or for <c>F</c> without trailing zeros.
    /// </summary>
    public static void AppendFraction(ref TextBuilder text, long ticks, scoped ReadOnlySpan<char> field)
    {
        if (field.Length > FractionDigits)
            throw Errors.BadFormat();

        int start = text.Length;
        text.AppendDigits((ulong)Math.Abs(ticks % TimeSpan.TicksPerSecond), FractionDigits);
        int kept =
            field[0] == 'F' ? text.Written.Slice(start, field.Length).LastIndexOfAnyExcept('0') + 1 : field.Length;
        text.Length = start + kept;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool MoveNext()
    {
        ReadOnlySpan<char> rest = _rest;
        if (rest.IsEmpty)
            return false;

        char symbol = Symbol = rest[0];
        if (symbol is '%' or '\\' or '\'' or '"')
            return MoveToMarked();

        int length = 1;
        while (length < rest.Length && rest[length] == symbol)
            length++;
        Text = rest.Slice(0, length);
        _rest = rest.Slice(length);
        return true;
    }

    private bool MoveToMarked()
    {
        bool isQuoted = Symbol is '\'' or '"';
        int end = isQuoted ? ClosingQuote(_rest) : 2;
        int next = isQuoted ? end + 1 : end;
        if (next > _rest.Length || _rest is ['%', '%', ..])
        {
            Symbol = Malformed;
            Text = _rest;
            _rest = default;
            return true;
        }

        ReadOnlySpan<char> marked = _rest[1..end];
        Text = isQuoted && marked.Contains('\\') ? Unescape(marked) : marked;
        Symbol = Symbol == '%' ? marked[0] : Literal;
        _rest = _rest.Slice(next);
        return true;
    }

    /// <summary>Past the end if the quotation is not closed.</summary>
    private static int ClosingQuote(ReadOnlySpan<char> quotation)
    {
        int index = 1;
        while (index < quotation.Length && quotation[index] != quotation[0])
            index += quotation[index] == '\\' ? 2 : 1;
        return index;
    }

    private static string Unescape(ReadOnlySpan<char> quoted)
    {
        var text = new TextBuilder(quoted.Length);
        for (int i = 0; i < quoted.Length; i++)
            text.Append(quoted[quoted[i] == '\\' ? ++i : i]);
        return text.ToString();
    }
}
