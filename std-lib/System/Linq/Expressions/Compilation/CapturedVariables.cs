namespace System.Linq.Expressions;

/// <summary>Finds the variables that the lambdas nested in a tree use, which must outlive the frame.</summary>
internal sealed class CapturedVariables : ExpressionVisitor
{
    private readonly HashSet<ParameterExpression> _captured = new();

    internal static HashSet<ParameterExpression> In(Expression tree)
    {
        var visitor = new CapturedVariables();
        visitor.Visit(tree);
        return visitor._captured;
    }

    protected internal override Expression VisitLambda<T>(Expression<T> node)
    {
        _captured.UnionWith(FreeVariables.Of(node));
        return node;
    }
}
