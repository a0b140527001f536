namespace System.Linq;

/// <summary>A query that has been sorted, and can be sorted further.</summary>
public interface IOrderedQueryable : IQueryable
{
}
