namespace System.Linq;

/// <summary>The values of one key for every element of a sequence.</summary>
internal abstract class SortColumn
{
    /// <summary>Sorts ascending positions by this key, and each run of ties by the later keys.</summary>
    public abstract void Sort(Span<int> positions, ReadOnlySpan<SortColumn> later);

    /// <summary>
    /// In ascending order, the positions of all elements that this key alone does not rule out of the first few.
    /// </summary>
    public abstract int[] Contenders(int wanted);
}
