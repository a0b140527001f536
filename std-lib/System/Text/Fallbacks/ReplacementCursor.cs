namespace System.Text;

/// <summary>The place that a fallback has reached in its replacement.</summary>
internal struct ReplacementCursor
{
    private string _text;
    private int _next;

    public readonly int Remaining => Math.Max((_text?.Length ?? 0) - _next, 0);

    public bool Start(string text)
    {
        (_text, _next) = (text, 0);
        return text.Length > 0;
    }

    public char Next() => Remaining > 0 ? _text[_next++] : '\0';

    public bool Back() => _next > 0 && _next-- > 0;
}
