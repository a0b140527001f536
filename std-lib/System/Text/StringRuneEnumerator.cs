namespace System.Text;

/// <summary>Visits the scalar values of a string.</summary>
public struct StringRuneEnumerator : IEnumerable<Rune>, IEnumerator<Rune>
{
    private readonly string _text;
    private int _next;
    private Rune _current;

    internal StringRuneEnumerator(string text)
    {
        _text = text;
    }

    public Rune Current => _current;

    object? IEnumerator.Current => _current;

    public bool MoveNext()
    {
        Rune.DecodeFromUtf16(_text.AsSpan(_next), out _current, out int length);
        _next += length;
        return length > 0;
    }

    public StringRuneEnumerator GetEnumerator() => this;

    IEnumerator<Rune> IEnumerable<Rune>.GetEnumerator() => this;

    IEnumerator IEnumerable.GetEnumerator() => this;

    void IEnumerator.Reset() => _next = 0;

    void IDisposable.Dispose()
    {
    }
}
