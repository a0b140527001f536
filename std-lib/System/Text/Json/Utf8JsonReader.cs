using System.Buffers;

namespace System.Text.Json;

/// <summary>Reads JSON text (RFC 8259) a token at a time.</summary>
public ref partial struct Utf8JsonReader
{
    internal const int DefaultMaxDepth = 64;

    /// <summary>The objects that have been read with an <c>$id</c>.</summary>
    internal Serialization.ReferenceResolver References;
    private readonly ReadOnlySpan<byte> _text;
    private readonly ReadOnlySequence<byte> _sequence;
    private readonly JsonReaderOptions _options;
    private JsonReaderState.Progress _state;
    private int _position;
    private int _valueStart;
    private int _valueLength;

    public Utf8JsonReader(ReadOnlySpan<byte> jsonData, JsonReaderOptions options = default)
        : this(jsonData, true, new JsonReaderState(options))
    {
    }

    public Utf8JsonReader(ReadOnlySequence<byte> jsonData, JsonReaderOptions options = default)
        : this(jsonData, true, new JsonReaderState(options))
    {
    }

    public Utf8JsonReader(ReadOnlySequence<byte> jsonData, bool isFinalBlock, JsonReaderState state)
        : this(jsonData.IsSingleSegment ? jsonData.FirstSpan : jsonData.ToArray(), isFinalBlock, state) =>
        _sequence = jsonData;

    public Utf8JsonReader(ReadOnlySpan<byte> jsonData, bool isFinalBlock, JsonReaderState state)
    {
        _text = jsonData;
        (IsFinalBlock, _options, _state, TokenType) =
            (isFinalBlock, state.Options, state.Reached, state.Reached.Previous);
    }

    public JsonTokenType TokenType { readonly get; private set; }

    public readonly bool IsFinalBlock { get; }

    public bool ValueIsEscaped { readonly get; private set; }

    public long TokenStartIndex { readonly get; private set; }

    public readonly long BytesConsumed => _position;

    public readonly int CurrentDepth =>
        _state.Open.Depth - (TokenType is JsonTokenType.StartObject or JsonTokenType.StartArray ? 1 : 0);

    public readonly ReadOnlySpan<byte> ValueSpan => _text.Slice(_valueStart, _valueLength);

    public readonly bool HasValueSequence => false;

    public readonly ReadOnlySequence<byte> ValueSequence => default;

    public readonly SequencePosition Position => _sequence.IsEmpty ? default : _sequence.GetPosition(_position);

    public readonly JsonReaderState CurrentState
    {
        get
        {
            JsonReaderState.Progress reached = _state;
            (reached.Line, reached.Column) = Place;
            return new(_options, reached);
        }
    }

    internal readonly ReadOnlySpan<byte> Text => _text;

    internal readonly JsonReaderOptions Options => _options;

    internal readonly (long Line, long Column) Place =>
        _text[.._position].LastIndexOf((byte)'\n') is >= 0 and int last
            ? (_state.Line + _text[.._position].Count((byte)'\n'), _position - last - 1)
            : (_state.Line, _state.Column + _position);

    private readonly bool IsAfterValue =>
        _state.Previous is JsonTokenType.EndObject or JsonTokenType.EndArray or >= JsonTokenType.String
        && !_state.IsAfterComma;

    public bool Read()
    {
        (int start, bool wasAfterComma) = (_position, _state.IsAfterComma);
        if (TryReadToken())
            return true;

        if (!IsFinalBlock)
            (_position, _state.IsAfterComma) = (start, wasAfterComma);
        else if (_state.Open.Depth > 0 || (_state.Previous == JsonTokenType.None && !_options.AllowMultipleValues))
            throw Unexpected();

        return false;
    }

    public void Skip()
    {
        if (!IsFinalBlock)
            throw new InvalidOperationException("Only TrySkip can be used on partial input.");

        TrySkip();
    }

    public bool TrySkip()
    {
        if (IsFinalBlock)
            return TryPassValue();

        Utf8JsonReader ahead = this;
        if (!ahead.TryPassValue())
            return false;

        this = ahead;
        return true;
    }

    /// <summary>Moves to the first token of the next value, unless the reader is at one.</summary>
    internal bool TryReachValue()
    {
        while (TokenType is JsonTokenType.None or JsonTokenType.PropertyName or JsonTokenType.Comment)
        {
            if (!Read())
                return false;
        }

        return true;
    }

    /// <summary>Moves to the next token that is not a comment, inside a value that is known to be whole.</summary>
    internal JsonTokenType Advance()
    {
        while (Read() && TokenType == JsonTokenType.Comment)
        {
        }

        return TokenType;
    }

    private bool TryPassValue()
    {
        if (TokenType == JsonTokenType.PropertyName && !TryReachValue())
            return false;

        for (int depth = CurrentDepth; _state.Open.Depth > depth;)
        {
            if (!Read())
                return false;
        }

        return true;
    }

    private bool TryReadToken()
    {
        while (TrySkipSpace(out byte next))
        {
            TokenStartIndex = _position;
            if (next == ',' && IsAfterValue && _state.Open.Depth > 0)
            {
                _position++;
                _state.IsAfterComma = true;
            }
            else if (next != '/')
            {
                return next is (byte)'}' or (byte)']' ? ReadCloser(next) : TryReadItem(next);
            }
            else if (!TryPassComment())
            {
                return false;
            }
            else if (_options.CommentHandling == JsonCommentHandling.Allow)
            {
                TokenType = JsonTokenType.Comment;
                return true;
            }
        }

        return false;
    }

    private bool TryReadItem(byte first)
    {
        if (IsAfterValue && (_state.Open.Depth > 0 || !_options.AllowMultipleValues))
            throw Unexpected();
        if (_state.Open.IsInObject && _state.Previous != JsonTokenType.PropertyName)
            return first == '"'
                ? TryPassString() && TryPassColon() && Found(JsonTokenType.PropertyName)
                : throw Unexpected();

        ValueIsEscaped = false;
        return (char)first switch
        {
            '"' => TryPassString() && Found(JsonTokenType.String),
            '{' => ReadOpener(JsonTokenType.StartObject),
            '[' => ReadOpener(JsonTokenType.StartArray),
            't' => TryPassWord("true") && Found(JsonTokenType.True),
            'f' => TryPassWord("false") && Found(JsonTokenType.False),
            'n' => TryPassWord("null") && Found(JsonTokenType.Null),
            _ => TryPassNumber() && Found(JsonTokenType.Number),
        };
    }

    private bool ReadOpener(JsonTokenType token)
    {
        int limit = _options.MaxDepth > 0 ? _options.MaxDepth : DefaultMaxDepth;
        if (_state.Open.Depth >= limit)
            throw Failure($"The JSON text is nested more than {limit} deep.");

        _state.Open.Push(token == JsonTokenType.StartObject);
        (_valueStart, _valueLength) = (_position++, 1);
        return Found(token);
    }

    private bool ReadCloser(byte closer)
    {
        if (_state.Open.Depth == 0 || _state.Open.IsInObject != (closer == '}')
            || _state.Previous == JsonTokenType.PropertyName || (_state.IsAfterComma && !_options.AllowTrailingCommas))
            throw Unexpected();

        _state.Open.Pop();
        (_valueStart, _valueLength, ValueIsEscaped) = (_position++, 1, false);
        return Found(closer == '}' ? JsonTokenType.EndObject : JsonTokenType.EndArray);
    }

    private bool Found(JsonTokenType token)
    {
        (TokenType, _state.Previous, _state.IsAfterComma) = (token, token, false);
        return true;
    }

    private readonly JsonException Unexpected() =>
        Failure(
            _position >= _text.Length
                ? "The JSON text ends too soon."
                : _text[_position] is >= (byte)' ' and < 0x7F and byte printable
                    ? $"'{(char)printable}' is not valid JSON here."
                    : $"The byte 0x{_text[_position]:X2} is not valid JSON here.");

    private readonly JsonException Failure(string problem) =>
        new JsonReaderException(problem, Place.Line, Place.Column);
}
