namespace System.Linq.Expressions;

/// <summary>A loop that only a jump leaves.</summary>
public sealed class LoopExpression : Expression
{
    internal LoopExpression(Expression body, LabelTarget breakLabel, LabelTarget continueLabel)
        : base(ExpressionType.Loop, breakLabel?.Type ?? typeof(void))
    {
        Body = body;
        BreakLabel = breakLabel;
        ContinueLabel = continueLabel;
    }

    public Expression Body { get; }

    public LabelTarget? BreakLabel { get; }

    public LabelTarget? ContinueLabel { get; }

    public LoopExpression Update(LabelTarget? breakLabel, LabelTarget? continueLabel, Expression body) =>
        breakLabel == BreakLabel && continueLabel == ContinueLabel && body == Body
            ? this
            : Loop(body, breakLabel, continueLabel);

    protected internal override Expression Accept(ExpressionVisitor visitor) => visitor.VisitLoop(this);
}
