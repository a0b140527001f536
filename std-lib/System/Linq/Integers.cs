namespace System.Linq;

/// <summary>Consecutive integers.</summary>
internal sealed class Integers : Indexed<int>
{
    private readonly int _start;

    public Integers(int start, int count)
    {
        _start = start;
        Count = count;
    }

    public override int Count { get; }

    public override int this[int index] => _start + index;

    public bool Contains(int value) => (uint)(value - _start) < (uint)Count;

    public override IEnumerator<int> GetEnumerator()
    {
        for (int i = 0; i < Count; i++)
            yield return _start + i;
    }

    public override void CopyTo(Span<int> destination)
    {
        int start = _start;
        for (int i = 0; i < destination.Length; i++)
            destination[i] = start + i;
    }
}
