namespace System.Text.RegularExpressions;

/// <summary>The matches in an input, which are found only as they are asked for.</summary>
public class MatchCollection : IReadOnlyListView<Match>, IUntypedList<Match>
{
    private readonly List<Match> _found = new();
    private readonly Func<Match> _findFirst;
    private bool _isComplete;

    internal MatchCollection(Func<Match> findFirst)
    {
        _findFirst = findFirst;
    }

    public int Count
    {
        get
        {
            Reaches(int.MaxValue);
            return _found.Count;
        }
    }

    public bool IsReadOnly => true;

    public bool IsSynchronized => false;

    public object SyncRoot => this;

    public virtual Match this[int i] =>
        i >= 0 && Reaches(i) ? _found[i] : throw new ArgumentOutOfRangeException(nameof(i));

    public void CopyTo(Match[] array, int arrayIndex) => Sequences.CopyTo(this, Count, array, arrayIndex);

    public void CopyTo(Array array, int arrayIndex) => new List<Match>(this).ToArray().CopyTo(array, arrayIndex);

    public IEnumerator GetEnumerator() => Enumerate();

    IEnumerator<Match> IEnumerable<Match>.GetEnumerator() => Enumerate();

    private IEnumerator<Match> Enumerate()
    {
        for (int i = 0; Reaches(i); i++)
            yield return _found[i];
    }

    private bool Reaches(int index)
    {
        while (!_isComplete && _found.Count <= index)
        {
            Match next = _found.Count == 0 ? _findFirst() : _found[_found.Count - 1].NextMatch();
            _isComplete = !next.Success;
            if (next.Success)
                _found.Add(next);
        }

        return index < _found.Count;
    }
}
