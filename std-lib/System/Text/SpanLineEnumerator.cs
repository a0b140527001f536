namespace System.Text;

/// <summary>Visits the lines of a span.</summary>
public ref struct SpanLineEnumerator : IDisposable
{
    internal const string LineEnds = "\n\r\f\u0085\u2028\u2029";

    private ReadOnlySpan<char> _rest;
    private bool _isDone;

    internal SpanLineEnumerator(ReadOnlySpan<char> text)
    {
        _rest = text;
    }

    public ReadOnlySpan<char> Current { get; private set; }

    public SpanLineEnumerator GetEnumerator() => this;

    void IDisposable.Dispose()
    {
    }

    public bool MoveNext()
    {
        if (_isDone)
            return false;

        int end = _rest.IndexOfAny(LineEnds.Text);
        _isDone = end < 0;
        Current = _isDone ? _rest : _rest.Slice(0, end);
        _rest = _isDone ? default : _rest.Slice(end + (_rest.Slice(end).StartsWith("\r\n".Text) ? 2 : 1));
        return true;
    }
}
