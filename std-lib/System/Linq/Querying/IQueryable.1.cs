namespace System.Linq;

/// <summary>A query whose element type is known.</summary>
public interface IQueryable<out T> : IEnumerable<T>, IQueryable
{
}
