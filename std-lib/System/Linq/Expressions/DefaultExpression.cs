namespace System.Linq.Expressions;

/// <summary>A type's default value, or no value at all.</summary>
public sealed class DefaultExpression : Expression
{
    internal DefaultExpression(Type type) : base(ExpressionType.Default, type)
    {
    }

    protected internal override Expression Accept(ExpressionVisitor visitor) => visitor.VisitDefault(this);
}
