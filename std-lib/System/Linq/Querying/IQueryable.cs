using System.Linq.Expressions;

namespace System.Linq;

/// <summary>A query as an expression tree, with the provider that can run it.</summary>
public interface IQueryable : IEnumerable
{
    Expression Expression { get; }

    Type ElementType { get; }

    IQueryProvider Provider { get; }
}
