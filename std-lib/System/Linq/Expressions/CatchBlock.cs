namespace System.Linq.Expressions;

/// <summary>One handler of a try expression.</summary>
public sealed class CatchBlock
{
    internal CatchBlock(Type test, ParameterExpression variable, Expression body, Expression filter)
    {
        Test = test;
        Variable = variable;
        Body = body;
        Filter = filter;
    }

    public Type Test { get; }

    public ParameterExpression? Variable { get; }

    public Expression Body { get; }

    public Expression? Filter { get; }

    public override string ToString() => new ExpressionPrinter().Print(this);

    public CatchBlock Update(ParameterExpression? variable, Expression? filter, Expression body) =>
        variable == Variable && filter == Filter && body == Body
            ? this
            : Expression.MakeCatchBlock(Test, variable, body, filter);
}
