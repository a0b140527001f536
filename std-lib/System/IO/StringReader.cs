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

    protected override void Dispose(bool disposing) => _text = null;
}
