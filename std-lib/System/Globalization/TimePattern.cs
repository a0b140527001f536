namespace System.Globalization;

/// <summary>Reads a custom date or time format as runs of one letter and literal text.</summary>
internal struct TimePattern
{
    private readonly string _format;
    private int _position;

    public TimePattern(string format)
    {
        _format = format;
    }

    /// <summary>The repeated character, or NUL for text that was quoted or escaped.</summary>
    public char Symbol { get; private set; }

    public string Text { get; private set; }

    /// <summary>
    /// The digits of a fraction of a second: all that <c>f</c> asks for, or for <c>F</c> without trailing zeros.
    /// </summary>
    public readonly string Fraction(long ticks)
    {
        if (Text.Length > 7)
            throw Errors.BadFormat();

        string digits = Math.Abs(ticks % TimeSpan.TicksPerSecond).ToString("D7").Substring(0, Text.Length);
        return Symbol == 'F' ? digits.TrimEnd('0') : digits;
    }

    public readonly string Padded(int value) =>
        Math.Abs(value).ToString().PadLeft(Symbol is 'y' or 'd' ? Text.Length : Math.Min(Text.Length, 2), '0');

    public bool MoveNext()
    {
        if (_position < _format.Length && _format[_position] == '%')
            _position++;
        if (_position == _format.Length)
            return false;

        int start = _position;
        Symbol = _format[_position++];
        if (Symbol is '\\' or '\'' or '"')
        {
            int end = Symbol == '\\' ? _position + 1 : _format.IndexOf(Symbol, _position);
            if (end < 0 || end > _format.Length)
                throw Errors.BadFormat();

            Text = _format.Substring(_position, end - _position);
            _position = Symbol == '\\' ? end : end + 1;
            Symbol = '\0';
            return true;
        }

        while (_position < _format.Length && _format[_position] == Symbol)
            _position++;

        Text = _format.Substring(start, _position - start);
        return true;
    }
}
