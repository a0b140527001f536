namespace System.Security;

/// <summary>Text that is wiped from memory when it is disposed. On Linux it is not encrypted meanwhile.</summary>
public sealed class SecureString : IDisposable
{
    private readonly List<char> _text = new();
    private bool _isReadOnly;

    public int Length => _text.Count;

    private List<char> Writable =>
        _isReadOnly ? throw new InvalidOperationException("The string is read-only.") : _text;

    public void AppendChar(char c) => Writable.Add(c);

    public void InsertAt(int index, char c) => Writable.Insert(index, c);

    public void SetAt(int index, char c) => Writable[index] = c;

    public void RemoveAt(int index) => Writable.RemoveAt(index);

    public void Clear()
    {
        Writable.Elements.Clear();
        _text.Clear();
    }

    public bool IsReadOnly() => _isReadOnly;

    public void MakeReadOnly() => _isReadOnly = true;

    public void Dispose()
    {
        _isReadOnly = false;
        Clear();
    }
}
