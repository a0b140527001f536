using System.Linq.Expressions;

namespace System.Linq;

/// <summary>A query over objects in memory whose element type is known.</summary>
public class EnumerableQuery<T> : EnumerableQuery, IOrderedQueryable<T>, IQueryProvider
{
    private readonly Expression _expression;

    // Null unless the query is just this sequence.
    private readonly IEnumerable<T> _source;
    private IEnumerable<T> _result;

    public EnumerableQuery(IEnumerable<T> enumerable)
    {
        _source = _result = enumerable;
        _expression = Expression.Constant(this);
    }

    public EnumerableQuery(Expression expression) => _expression = expression;

    Expression IQueryable.Expression => _expression;

    Type IQueryable.ElementType => typeof(T);

    IQueryProvider IQueryable.Provider => this;

    private protected override Expression Plain =>
        _source is null ? Rewrite(_expression) : Expression.Constant(_source);

    public override string? ToString() => _source is null ? _expression?.ToString() ?? "null" : _source.ToString();

    IQueryable IQueryProvider.CreateQuery(Expression expression) =>
        Create(Check.NotNull(expression, nameof(expression)).Type, expression);

    IQueryable<TElement> IQueryProvider.CreateQuery<TElement>(Expression expression) =>
        new EnumerableQuery<TElement>(Check.As(expression, typeof(IQueryable<TElement>), nameof(expression)));

    object IQueryProvider.Execute(Expression expression) => Evaluate<object>(expression);

    TResult IQueryProvider.Execute<TResult>(Expression expression) => Evaluate<TResult>(expression);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() =>
        (_result ??= Evaluate<IEnumerable<T>>(_expression)).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
}
