namespace System.Linq.Expressions;

/// <summary>Finds the variables that a tree uses without declaring them, and replaces each use.</summary>
internal sealed class FreeVariables : ExpressionVisitor
{
    private readonly List<ParameterExpression> _declared = new();
    private readonly Func<ParameterExpression, Expression> _replace;

    private FreeVariables(Func<ParameterExpression, Expression> replace) => _replace = replace;

    internal static Expression Replace(Expression tree, Func<ParameterExpression, Expression> replace) =>
        new FreeVariables(replace).Visit(tree);

    internal static ParameterExpression[] Of(Expression tree)
    {
        var found = new List<ParameterExpression>();
        Replace(tree, variable =>
        {
            found.Add(variable);
            return variable;
        });
        return found.Distinct().ToArray();
    }

    protected internal override Expression VisitParameter(ParameterExpression node) =>
        _declared.Contains(node) ? node : _replace(node);

    protected internal override Expression VisitLambda<T>(Expression<T> node) =>
        Within(node.Parameters, () => node.Update(Visit(node.Body), node.Parameters));

    protected internal override Expression VisitBlock(BlockExpression node) =>
        Within(node.Variables, () => node.Update(node.Variables, Visit(node.Expressions)));

    protected override CatchBlock VisitCatchBlock(CatchBlock node) =>
        Within(new[] { node.Variable }, () => node.Update(node.Variable, Visit(node.Filter), Visit(node.Body)));

    private T Within<T>(IList<ParameterExpression> variables, Func<T> visit)
    {
        _declared.AddRange(variables);
        T result = visit();
        _declared.RemoveRange(_declared.Count - variables.Count, variables.Count);
        return result;
    }
}
