namespace System.Globalization;

/// <summary>Visits the grapheme clusters of a string.</summary>
public class TextElementEnumerator : IEnumerator
{
    private readonly string _text;
    private int _length;

    internal TextElementEnumerator(string str, int index)
    {
        Require.NotNull(str, nameof(str));
        _text = str.Substring(index);
    }

    public int ElementIndex { get; private set; }

    public object Current => GetTextElement();

    public string GetTextElement() => _length > 0 ? _text.Substring(ElementIndex, _length) : throw Errors.NoCurrent();

    public bool MoveNext() => (_length = StringInfo.GetNextTextElementLength(_text, ElementIndex += _length)) > 0;

    public void Reset() => ElementIndex = _length = 0;
}
