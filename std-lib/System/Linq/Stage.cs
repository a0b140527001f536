namespace System.Linq;

/// <summary>The enumerator of an operator that reads one source.</summary>
internal abstract class Stage<TSource, T>(IEnumerable<TSource> source) : IEnumerator<T>
{
    protected Cursor<TSource> Items = new(source);
    protected T Item;

    public T Current => Item;

    object IEnumerator.Current => Item;

    public abstract bool MoveNext();

    public void Dispose() => Items.Dispose();

    public void Reset() => throw new NotSupportedException("A query cannot go back to its start.");

    protected bool Yield(T item)
    {
        Item = item;
        return true;
    }
}
