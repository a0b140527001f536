namespace System.Text.Json;

/// <summary>Reads JSON text (RFC 8259).</summary>
internal sealed class JsonParser
{
    public const int DefaultMaxDepth = 64;

    private readonly string _text;
    private readonly JsonDocumentOptions _options;
    private int _position;
    private JsonData _current;

    private JsonParser(string text, JsonDocumentOptions options)
    {
        _text = text;
        _options = options;
    }

    private char Next => _position < _text.Length ? _text[_position] : '\0';

    public static JsonData Parse(string json, JsonDocumentOptions options = default)
    {
        Require.NotNull(json, nameof(json));
        var parser = new JsonParser(json, options);
        JsonData root = parser.ReadValue(null, options.MaxDepth > 0 ? options.MaxDepth : DefaultMaxDepth);
        parser.SkipSpace();
        return parser._position == json.Length ? root : throw parser.Unexpected();
    }

    public static JsonException Failure(string problem, string text, int position, string path)
    {
        ReadOnlySpan<char> before = text.AsSpan(0, position);
        int line = before.Count('\n');
        int column = Encoding.UTF8.GetByteCount(before.Slice(before.LastIndexOf('\n') + 1));
        return new JsonException(
            $"{problem} Path: {path} | LineNumber: {line} | BytePositionInLine: {column}.", path, line, column);
    }

    private JsonData ReadValue(string name, int depth)
    {
        SkipSpace();
        var value = new JsonData { Source = _text, Start = _position, Name = name, Parent = _current };
        _current?.Children.Add(value);
        _current = value;
        value.Kind = Next switch
        {
            '{' => JsonValueKind.Object,
            '[' => JsonValueKind.Array,
            '"' => JsonValueKind.String,
            't' => ReadWord("true", JsonValueKind.True),
            'f' => ReadWord("false", JsonValueKind.False),
            'n' => ReadWord("null", JsonValueKind.Null),
            _ => JsonValueKind.Number,
        };
        if (value.Kind <= JsonValueKind.Array)
            ReadChildren(value, depth);
        else if (value.Kind <= JsonValueKind.Number)
            value.Text = value.Kind == JsonValueKind.String ? ReadString() : ReadNumber();

        value.End = _position;
        _current = value.Parent;
        return value;
    }

    private void ReadChildren(JsonData value, int depth)
    {
        if (depth == 0)
            throw Failure("The JSON text is nested too deeply.", _text, _position, value.Path);

        char closer = _text[_position++] == '{' ? '}' : ']';
        value.Children = new List<JsonData>();
        do
        {
            SkipSpace();
            if (Next == closer && (value.Children.Count == 0 || _options.AllowTrailingCommas))
                break;

            string name = closer == '}' ? ReadString() : null;
            SkipSpace();
            if (name != null)
                Expect(':');

            ReadValue(name, depth - 1);
            SkipSpace();
        }
        while (Take(','));

        Expect(closer);
    }

    private string ReadString()
    {
        Expect('"');
        int start = _position;
        StringBuilder unescaped = null;
        while (Next != '"')
        {
            if (Next < ' ')
                throw Unexpected();
            if (_text[_position++] != '\\')
                continue;

            (unescaped ??= new StringBuilder()).Append(_text, start, _position - 1 - start).Append(ReadEscape());
            start = _position;
        }

        string tail = _text.Substring(start, _position++ - start);
        return unescaped?.Append(tail).ToString() ?? tail;
    }

    private char ReadEscape()
    {
        int code = 0;
        if (!Take('u'))
        {
            code = "\"\\/bfnrt".IndexOf(Next);
            _position += code >= 0 ? 1 : throw Unexpected();
            return "\"\\/\b\f\n\r\t"[code];
        }

        for (int i = 0; i < 4; i++)
            code = char.IsAsciiHexDigit(Next)
                ? code * 16 + (int)char.DigitValue(_text[_position++])
                : throw Unexpected();

        return (char)code;
    }

    private string ReadNumber()
    {
        int start = _position;
        Take('-');
        if (!Take('0'))
            ReadDigits();
        if (Take('.'))
            ReadDigits();
        if (Take('e') || Take('E'))
        {
            _position += Next is '+' or '-' ? 1 : 0;
            ReadDigits();
        }

        return _text.Substring(start, _position - start);
    }

    private void ReadDigits()
    {
        do
            _position += char.IsAsciiDigit(Next) ? 1 : throw Unexpected();
        while (char.IsAsciiDigit(Next));
    }

    private JsonValueKind ReadWord(string word, JsonValueKind kind)
    {
        foreach (char c in word)
            Expect(c);

        return kind;
    }

    private void SkipSpace()
    {
        while (true)
        {
            while (Next is ' ' or '\t' or '\n' or '\r')
                _position++;

            if (_options.CommentHandling != JsonCommentHandling.Skip || !Take('/'))
                return;

            string closer = Take('/') ? "\n" : Take('*') ? "*/" : throw Unexpected();
            int end = _text.IndexOf(closer, _position);
            _position = end >= 0 ? end + closer.Length : closer == "\n" ? _text.Length : throw Unexpected();
        }
    }

    private bool Take(char expected)
    {
        bool found = Next == expected;
        _position += found ? 1 : 0;
        return found;
    }

    private void Expect(char expected) => _position += Next == expected ? 1 : throw Unexpected();

    private JsonException Unexpected() =>
        Failure(
            _position < _text.Length ? "'" + Next + "' is not valid JSON here." : "The JSON text ends too soon.",
            _text,
            _position,
            _current?.Path ?? "$");
}
