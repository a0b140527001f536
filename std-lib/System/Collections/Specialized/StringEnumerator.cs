namespace System.Collections.Specialized;

/// <summary>Visits the strings of a list.</summary>
public class StringEnumerator
{
    private readonly IEnumerator<string> _items;

    internal StringEnumerator(IEnumerable<string> items) => _items = items.GetEnumerator();

    public string? Current => _items.Current;

    public bool MoveNext() => _items.MoveNext();

    public void Reset() => _items.Reset();
}
