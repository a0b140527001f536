namespace System;

/// <summary>Visits the characters of a string.</summary>
public sealed class CharEnumerator : IEnumerator<char>, ICloneable
{
    private readonly string _text;
    private int _index = -1;

    internal CharEnumerator(string text)
    {
        _text = text;
    }

    public char Current => (uint)_index < (uint)_text.Length ? _text[_index] : throw Errors.NoCurrent();

    object? IEnumerator.Current => Current;

    public bool MoveNext() => _index < _text.Length && ++_index < _text.Length;

    public void Reset() => _index = -1;

    public object Clone() => MemberwiseClone();

    public void Dispose() => _index = _text.Length;
}
