namespace System.IO;

/// <summary>Reads the characters of a string.</summary>
public class StringReader : TextReader
{
    private string _text;
    private int _position;

    public StringReader(string s)
    {
        Require.NotNull(s, nameof(s));
        _text = s;
    }

    public override int Peek()
    {
        ObjectDisposedException.ThrowIf(_text == null, this);
        return _position < _text.Length ? _text[_position] : -1;
    }

    public override int Read() => Peek() < 0 ? -1 : _text[_position++];

    public override int Read(char[] buffer, int index, int count)
    {
        Span<char> destination = Require.Segment(buffer, index, count, nameof(buffer));
        count = Peek() < 0 ? 0 : Math.Min(count, _text.Length - _position);
        _text.AsSpan(_position, count).CopyTo(destination);
        _position += count;
        return count;
    }

    public override string? ReadLine()
    {
        if (Peek() < 0)
            return null;

        int length = _text.AsSpan(_position).IndexOfAny('\r', '\n');
        if (length < 0)
            return ReadToEnd();

        string line = _text.Substring(_position, length);
        _position += length + (_text.AsSpan(_position + length) is ['\r', '\n', ..] ? 2 : 1);
        return line;
    }

    public override string ReadToEnd()
    {
        string rest = Peek() < 0 ? "" : _text[_position..];
        _position = _text.Length;
        return rest;
    }

    protected override void Dispose(bool disposing) => _text = null;
}
