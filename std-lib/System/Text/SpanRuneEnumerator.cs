namespace System.Text;

/// <summary>Visits the scalar values of a span.</summary>
public ref struct SpanRuneEnumerator : IEnumerator<Rune>
{
    private ReadOnlySpan<char> _rest;
    private Rune _current;

    internal SpanRuneEnumerator(ReadOnlySpan<char> text) => _rest = text;

    public Rune Current => _current;

    object IEnumerator.Current => _current;

    public SpanRuneEnumerator GetEnumerator() => this;

    public bool MoveNext()
    {
        Rune.DecodeFromUtf16(_rest, out _current, out int length);
        _rest = _rest.Slice(length);
        return length > 0;
    }

    void IEnumerator.Reset() => throw new NotSupportedException();

    void IDisposable.Dispose()
    {
    }
}
