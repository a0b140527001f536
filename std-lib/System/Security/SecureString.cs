namespace System.Security;

/// <summary>Text that is wiped from memory when it is disposed. On Linux it is not encrypted meanwhile.</summary>
public sealed class SecureString : IDisposable
{
    private readonly List<char> _text = new();
    private bool _isReadOnly;
    private bool _isDisposed;

    public int Length => Text.Count;

    private List<char> Text => _isDisposed ? throw new ObjectDisposedException(nameof(SecureString)) : _text;

    private List<char> Writable =>
        IsReadOnly() ? throw new InvalidOperationException("The string is read-only.") : _text;

    public void AppendChar(char c) => InsertAt(Length, c);

    public void InsertAt(int index, char c)
    {
        // A list that grows leaves its old array to the collector as it is.
        Span<char> outgrown = Writable.Count == _text.Capacity ? _text.Elements : default;
        _text.Insert(index, c);
        outgrown.Clear();
    }

    public void SetAt(int index, char c) => Writable[index] = c;

    public void RemoveAt(int index)
    {
        Span<char> before = Writable.Elements;
        _text.RemoveAt(index);
        before[^1] = default;
    }

    public void Clear()
    {
        Writable.Elements.Clear();
        _text.Clear();
    }

    public bool IsReadOnly()
    {
        ObjectDisposedException.ThrowIf(_isDisposed, this);
        return _isReadOnly;
    }

    public void MakeReadOnly()
    {
        ObjectDisposedException.ThrowIf(_isDisposed, this);
        _isReadOnly = true;
    }

    public void Dispose()
    {
        _text.Elements.Clear();
        _isDisposed = true;
    }
}
