namespace System.Linq;

/// <summary>A sorted query whose element type is known.</summary>
public interface IOrderedQueryable<out T> : IQueryable<T>, IOrderedQueryable
{
}
