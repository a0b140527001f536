namespace System.Linq.Expressions;

/// <summary>The place of a label, and the value that it has when no jump brings one.</summary>
public sealed class LabelExpression : Expression
{
    internal LabelExpression(LabelTarget target, Expression defaultValue) : base(ExpressionType.Label, target.Type)
    {
        Target = target;
        DefaultValue = defaultValue;
    }

    public LabelTarget Target { get; }

    public Expression? DefaultValue { get; }

    public LabelExpression Update(LabelTarget target, Expression? defaultValue) =>
        target == Target && defaultValue == DefaultValue
            ? this
            : Label(target, defaultValue);

    protected internal override Expression Accept(ExpressionVisitor visitor) => visitor.VisitLabel(this);
}
