namespace System.Text.RegularExpressions;

/// <summary>The captures of a group, in the order in which they were made.</summary>
public class CaptureCollection : IReadOnlyListView<Capture>, IUntypedList<Capture>
{
    private readonly List<Capture> _captures;

    internal CaptureCollection(List<Capture> captures)
    {
        _captures = captures;
    }

    public int Count => _captures.Count;

    public bool IsReadOnly => true;

    public bool IsSynchronized => false;

    public object SyncRoot => this;

    public Capture this[int i] => _captures[i];

    public void CopyTo(Capture[] array, int arrayIndex) => Sequences.CopyTo(this, Count, array, arrayIndex);

    public void CopyTo(Array array, int arrayIndex) => new List<Capture>(this).ToArray().CopyTo(array, arrayIndex);

    public IEnumerator GetEnumerator() => Enumerate();

    IEnumerator<Capture> IEnumerable<Capture>.GetEnumerator() => Enumerate();

    private IEnumerator<Capture> Enumerate() => _captures.GetEnumerator();
}
