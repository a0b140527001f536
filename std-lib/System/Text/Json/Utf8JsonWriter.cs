using System.Buffers;
using System.IO;
using System.Text.Encodings.Web;
using System.Threading;
using System.Threading.Tasks;

namespace System.Text.Json;

/// <summary>Writes JSON text a token at a time, and checks that the tokens make sense.</summary>
public sealed partial class Utf8JsonWriter : IDisposable, IAsyncDisposable
{
    private const int DefaultMaxDepth = 1000;

    /// <summary>The objects that have been given an <c>$id</c>, or that are being written.</summary>
    internal Serialization.ReferenceResolver References;
    private readonly JavaScriptEncoder _encoder;
    private JsonWriterOptions _options;

    // A stream, a buffer writer, or null while the text is only gathered.
    private object _output;
    private byte[] _buffer = new byte[256];
    private Nesting _open;
    private JsonTokenType _previous;
    private bool _isAfterComment;

    public Utf8JsonWriter(Stream utf8Json, JsonWriterOptions options = default) : this(options) => Reset(utf8Json);

    public Utf8JsonWriter(IBufferWriter<byte> bufferWriter, JsonWriterOptions options = default) : this(options) =>
        Reset(bufferWriter);

    internal Utf8JsonWriter(JsonWriterOptions options)
    {
        _options = options with { MaxDepth = options.MaxDepth > 0 ? options.MaxDepth : DefaultMaxDepth };
        _encoder = options.Encoder ?? JavaScriptEncoder.Default;
    }

    public JsonWriterOptions Options => _options;

    public int CurrentDepth => _open.Depth;

    public int BytesPending { get; private set; }

    public long BytesCommitted { get; private set; }

    internal ReadOnlyMemory<byte> Pending => _buffer.AsMemory(0, BytesPending);

    public void WriteStartObject() => Open(JsonTokenType.StartObject, '{');

    public void WriteStartArray() => Open(JsonTokenType.StartArray, '[');

    public void WriteEndObject() => Close(JsonTokenType.EndObject, '}');

    public void WriteEndArray() => Close(JsonTokenType.EndArray, ']');

    public void WritePropertyName(string propertyName) =>
        WritePropertyName(Require.Text(propertyName, nameof(propertyName)));

    public void WritePropertyName(ReadOnlySpan<byte> utf8PropertyName) =>
        WritePropertyName(Encoding.UTF8.GetString(utf8PropertyName));

    public void WritePropertyName(ReadOnlySpan<char> propertyName)
    {
        Begin(JsonTokenType.PropertyName);
        PutQuoted(propertyName);
        PutColon();
    }

    public void WritePropertyName(JsonEncodedText propertyName)
    {
        Begin(JsonTokenType.PropertyName);
        PutQuoted(propertyName.EncodedUtf8Bytes);
        PutColon();
    }

    public void WriteCommentValue(string value) => WriteCommentValue(Require.Text(value, nameof(value)));

    public void WriteCommentValue(ReadOnlySpan<char> value) => WriteCommentValue(JsonText.Encode(value));

    public void WriteCommentValue(ReadOnlySpan<byte> utf8Value)
    {
        if (utf8Value.IndexOf("*/"u8) >= 0)
            Throw.Argument("A comment cannot hold its own end.", nameof(utf8Value));
        if (_previous != JsonTokenType.None || _isAfterComment)
            StartLine();

        Put([.. "/*"u8, .. utf8Value, .. "*/"u8]);
        _isAfterComment = true;
    }

    public void Flush()
    {
        ObjectDisposedException.ThrowIf(_buffer == null, this);
        (_output as IBufferWriter<byte>)?.Write(Pending.Span);
        (_output as Stream)?.Write(Pending.Span);
        (_output as Stream)?.Flush();
        Commit();
    }

    public async Task FlushAsync(CancellationToken cancellationToken = default)
    {
        if (_output is not Stream stream)
        {
            Flush();
            return;
        }

        await stream.WriteAsync(Pending, cancellationToken).ConfigureAwait(false);
        Commit();
        await stream.FlushAsync(cancellationToken).ConfigureAwait(false);
    }

    public void Reset() =>
        (BytesPending, BytesCommitted, _open, _previous, _isAfterComment, References) =
            (0, 0, default, default, false, null);

    public void Reset(IBufferWriter<byte> bufferWriter)
    {
        _output = bufferWriter ?? throw new ArgumentNullException(nameof(bufferWriter));
        Reset();
    }

    public void Reset(Stream utf8Json)
    {
        Require.NotNull(utf8Json, nameof(utf8Json));
        _output = utf8Json.CanWrite ? utf8Json : throw new ArgumentException("The stream cannot be written.");
        Reset();
    }

    public void Dispose()
    {
        if (_buffer != null)
            Flush();

        _buffer = null;
    }

    public async ValueTask DisposeAsync()
    {
        if (_buffer != null)
            await FlushAsync().ConfigureAwait(false);

        _buffer = null;
    }

    private void Commit()
    {
        if (_output != null)
            (BytesCommitted, BytesPending) = (BytesCommitted + BytesPending, 0);
    }

    private void Open(JsonTokenType token, char opener)
    {
        if (CurrentDepth >= _options.MaxDepth)
            throw new InvalidOperationException($"The JSON text would be nested more than {_options.MaxDepth} deep.");

        Begin(token);
        Put(opener);
        _open.Push(token == JsonTokenType.StartObject);
    }

    private void Close(JsonTokenType token, char closer)
    {
        Check(
            CurrentDepth > 0 && _open.IsInObject == (closer == '}') && _previous != JsonTokenType.PropertyName, token);
        if (CurrentDepth > 0)
            _open.Pop();
        if (_previous is not (JsonTokenType.StartObject or JsonTokenType.StartArray) || _isAfterComment)
            StartLine();

        Put(closer);
        (_previous, _isAfterComment) = (token, false);
    }

    /// <summary>Writes what comes before a name or a value.</summary>
    private void Begin(JsonTokenType token)
    {
        bool isAfterName = _previous == JsonTokenType.PropertyName;
        bool isAfterValue = _previous is JsonTokenType.EndObject or JsonTokenType.EndArray or >= JsonTokenType.String;
        Check(
            (token == JsonTokenType.PropertyName) == (_open.IsInObject && !isAfterName)
                && !(isAfterValue && CurrentDepth == 0), token);
        if (isAfterValue)
            Put(',');
        if (_isAfterComment || (!isAfterName && _previous != JsonTokenType.None))
            StartLine();

        (_previous, _isAfterComment) = (token, false);
    }

    private void Check(bool isValid, JsonTokenType token)
    {
        if (!isValid && !_options.SkipValidation)
            throw Misplaced(token);
    }

    private Exception Misplaced(JsonTokenType token) =>
        new InvalidOperationException($"A JSON token of type {token} cannot follow one of type {_previous} here.");

    private void StartLine()
    {
        if (!_options.Indented)
            return;

        PutAscii(_options.NewLine);
        Reserve(CurrentDepth * _options.IndentSize).Fill((byte)_options.IndentCharacter);
    }

    private void PutColon()
    {
        Put(':');
        if (_options.Indented)
            Put(' ');
    }

    private void PutQuoted(ReadOnlySpan<byte> escaped)
    {
        Span<byte> room = Reserve(escaped.Length + 2);
        room[0] = room[^1] = (byte)'"';
        escaped.CopyTo(room[1..]);
    }

    private void PutQuoted(ReadOnlySpan<char> text)
    {
        Span<byte> room = Reserve(text.Length + 2);
        bool[] isPlain = _encoder.IsPlain;
        room[0] = room[^1] = (byte)'"';
        for (int i = 0; i < text.Length; i++)
        {
            if (text[i] >= isPlain.Length || !isPlain[text[i]])
            {
                BytesPending -= room.Length - 1 - i;
                Put(JsonText.Encode(_encoder.Encode(text[i..].ToString())));
                Put('"');
                return;
            }

            room[i + 1] = (byte)text[i];
        }
    }

    private void PutAscii(ReadOnlySpan<char> text)
    {
        Span<byte> room = Reserve(text.Length);
        for (int i = 0; i < text.Length; i++)
            room[i] = (byte)text[i];
    }

    private void Put(char punctuation) => Reserve(1)[0] = (byte)punctuation;

    private void Put(ReadOnlySpan<byte> bytes) => bytes.CopyTo(Reserve(bytes.Length));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Span<byte> Reserve(int length)
    {
        if (_buffer == null || length > _buffer.Length - BytesPending)
            Grow(length);

        BytesPending += length;
        return new Span<byte>(_buffer, BytesPending - length, length);
    }

    private void Grow(int length)
    {
        ObjectDisposedException.ThrowIf(_buffer == null, this);
        Array.Resize(ref _buffer, Growth.Next(_buffer.Length, BytesPending + length));
    }
}
