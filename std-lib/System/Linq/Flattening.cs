namespace System.Linq;

/// <summary>The sequences that a selector gives, one after another.</summary>
internal sealed class Flattening<TSource, TResult>(
    IEnumerable<TSource> source, Func<TSource, IEnumerable<TResult>> selector) : Query<TResult>
{
    public override List<TResult> ToList()
    {
        var results = new List<TResult>();
        foreach (TSource item in source)
            results.AddRange(selector(item) ?? throw new NullReferenceException());
        return results;
    }

    public override IEnumerator<TResult> GetEnumerator()
    {
        foreach (TSource item in source)
        {
            foreach (TResult inner in selector(item))
                yield return inner;
        }
    }
}
