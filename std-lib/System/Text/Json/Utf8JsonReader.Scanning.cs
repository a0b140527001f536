namespace System.Text.Json;

// Finding the end of each kind of token. Each method returns false if the input stops short and more may come.
public ref partial struct Utf8JsonReader
{
    /// <summary>The next byte, or -1.</summary>
    private readonly int Next => (uint)_position < (uint)_text.Length ? _text[_position] : -1;

    private bool TrySkipSpace(out byte next)
    {
        ReadOnlySpan<byte> text = _text;
        int at = _position;
        while ((uint)at < (uint)text.Length && text[at] is (byte)' ' or (byte)'\n' or (byte)'\r' or (byte)'\t')
            at++;

        _position = at;
        next = at < text.Length ? text[at] : default;
        return at < text.Length;
    }

    private bool TryPassString()
    {
        ReadOnlySpan<byte> text = _text;
        _valueStart = ++_position;
        ValueIsEscaped = false;
        while (true)
        {
            int at = _position;
            while ((uint)at < (uint)text.Length && text[at] is >= (byte)' ' and not ((byte)'"' or (byte)'\\'))
                at++;

            _position = at;
            if (Take('"'))
                break;
            if (!Take('\\') || !TryPassEscape())
                return StopShort();

            ValueIsEscaped = true;
        }

        _valueLength = _position - 1 - _valueStart;
        return true;
    }

    private bool TryPassEscape()
    {
        if (!Take('u'))
            return JsonText.EscapeLetters.Contains((char)Next) && Take((char)Next);

        int end = _position + 4;
        while (_position < end && char.IsAsciiHexDigit((char)Next))
            _position++;

        return _position == end;
    }

    private bool TryPassColon() => (TrySkipSpace(out _) && Take(':')) || StopShort();

    private bool TryPassWord(string word)
    {
        (_valueStart, _valueLength) = (_position, word.Length);
        foreach (char letter in word)
        {
            if (!Take(letter))
                return StopShort();
        }

        return true;
    }

    private bool TryPassNumber()
    {
        _valueStart = _position;
        Take('-');
        bool isWhole = (Take('0') || TakeDigits()) && (!Take('.') || TakeDigits());
        if (isWhole && (Take('e') || Take('E')))
        {
            _position += Next is '+' or '-' ? 1 : 0;
            isWhole = TakeDigits();
        }

        _valueLength = _position - _valueStart;
        return (isWhole
            && (Next is ',' or '}' or ']' or ' ' or '\n' or '\r' or '\t' or '/' || (Next < 0 && IsFinalBlock)))
            || StopShort();
    }

    private bool TryPassComment()
    {
        if (_options.CommentHandling == JsonCommentHandling.Disallow)
            throw Unexpected();

        _position++;
        bool isBlock = Take('*');
        if (!isBlock && !Take('/'))
            return StopShort();

        ReadOnlySpan<byte> rest = _text[_position..];
        int length = isBlock ? rest.IndexOf("*/"u8) : rest.IndexOfAny((byte)'\n', (byte)'\r');
        (_valueStart, _valueLength) = (_position, length < 0 ? rest.Length : length);
        _position += length < 0 ? rest.Length : length + (isBlock ? 2 : 1);
        return length >= 0 || (!isBlock && IsFinalBlock) || StopShort();
    }

    private bool TakeDigits()
    {
        int start = _position;
        while (Next is >= '0' and <= '9')
            _position++;

        return _position > start;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private bool Take(char expected)
    {
        bool found = Next == expected;
        _position += found ? 1 : 0;
        return found;
    }

    /// <summary>False, if the token is only cut off by the end of a block.</summary>
    private readonly bool StopShort() => _position >= _text.Length && !IsFinalBlock ? false : throw Unexpected();
}
