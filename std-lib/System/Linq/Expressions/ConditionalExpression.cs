namespace System.Linq.Expressions;

/// <summary>A choice between two expressions.</summary>
public sealed class ConditionalExpression : Expression
{
    internal ConditionalExpression(Type type, Expression test, Expression ifTrue, Expression ifFalse)
        : base(ExpressionType.Conditional, type)
    {
        Test = test;
        IfTrue = ifTrue;
        IfFalse = ifFalse;
    }

    public Expression Test { get; }

    public Expression IfTrue { get; }

    public Expression IfFalse { get; }

    public ConditionalExpression Update(Expression test, Expression ifTrue, Expression ifFalse) =>
        test == Test && ifTrue == IfTrue && ifFalse == IfFalse
            ? this
            : Condition(test, ifTrue, ifFalse, Type);

    protected internal override Expression Accept(ExpressionVisitor visitor) => visitor.VisitConditional(this);
}
