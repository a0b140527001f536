using System.Collections.ObjectModel;

namespace System.Linq.Expressions;

/// <summary>A new object with a collection initializer.</summary>
public sealed class ListInitExpression : Expression
{
    internal ListInitExpression(NewExpression newExpression, ReadOnlyCollection<ElementInit> initializers)
        : base(ExpressionType.ListInit, newExpression.Type)
    {
        NewExpression = newExpression;
        Initializers = initializers;
    }

    public NewExpression NewExpression { get; }

    public ReadOnlyCollection<ElementInit> Initializers { get; }

    public ListInitExpression Update(NewExpression newExpression, IEnumerable<ElementInit> initializers) =>
        newExpression == NewExpression && Check.AreSame(initializers, Initializers)
            ? this
            : ListInit(newExpression, initializers);

    protected internal override Expression Accept(ExpressionVisitor visitor) => visitor.VisitListInit(this);
}
