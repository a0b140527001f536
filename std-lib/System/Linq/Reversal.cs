namespace System.Linq;

/// <summary>A sequence from its end to its start.</summary>
internal sealed class Reversal<T>(IEnumerable<T> source) : Query<T>
{
    public override List<T> ToList()
    {
        List<T> items = source.ToList();
        items.Reverse();
        return items;
    }

    public override IEnumerator<T> GetEnumerator()
    {
        T[] items = source.ToArray();
        for (int i = items.Length - 1; i >= 0; i--)
            yield return items[i];
    }
}
