namespace System.Linq;

/// <summary>A query that can be read into a list in one loop, without the two calls that an element costs.</summary>
internal abstract class Query<T> : IEnumerable<T>
{
    public abstract List<T> ToList();

    public virtual T[] ToArray() => ToList().Surrender();

    public abstract IEnumerator<T> GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
