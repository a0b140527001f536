using System.Collections.ObjectModel;

namespace System.Linq.Expressions;

/// <summary>A call of a delegate or lambda.</summary>
public sealed class InvocationExpression : Expression
{
    internal InvocationExpression(Type type, Expression expression, ReadOnlyCollection<Expression> arguments)
        : base(ExpressionType.Invoke, type)
    {
        Expression = expression;
        Arguments = arguments;
    }

    public Expression Expression { get; }

    public ReadOnlyCollection<Expression> Arguments { get; }

    public InvocationExpression Update(Expression expression, IEnumerable<Expression>? arguments) =>
        expression == Expression && Check.AreSame(arguments, Arguments)
            ? this
            : Invoke(expression, arguments);

    protected internal override Expression Accept(ExpressionVisitor visitor) => visitor.VisitInvocation(this);
}
