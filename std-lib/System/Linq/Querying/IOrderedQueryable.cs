namespace System.Linq;

/// <summary>A query that has been sorted, and can be sorted further.</summary>
public interface IOrderedQueryable : IQueryable
{
}

/// <summary>A sorted query whose element type is known.</summary>
public interface IOrderedQueryable<out T> : IQueryable<T>, IOrderedQueryable
{
}
