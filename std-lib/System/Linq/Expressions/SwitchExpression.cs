using System.Collections.ObjectModel;
using System.Reflection;

namespace System.Linq.Expressions;

/// <summary>A choice among cases by a value.</summary>
public sealed class SwitchExpression : Expression
{
    internal SwitchExpression(
        Type type,
        Expression switchValue,
        Expression defaultBody,
        MethodInfo comparison,
        ReadOnlyCollection<SwitchCase> cases)
        : base(ExpressionType.Switch, type)
    {
        SwitchValue = switchValue;
        DefaultBody = defaultBody;
        Comparison = comparison;
        Cases = cases;
    }

    public Expression SwitchValue { get; }

    public Expression? DefaultBody { get; }

    public MethodInfo? Comparison { get; }

    public ReadOnlyCollection<SwitchCase> Cases { get; }

    public SwitchExpression Update(Expression switchValue, IEnumerable<SwitchCase>? cases, Expression? defaultBody) =>
        switchValue == SwitchValue && Check.AreSame(cases, Cases) && defaultBody == DefaultBody
            ? this
            : Switch(Type, switchValue, defaultBody, Comparison, cases);

    protected internal override Expression Accept(ExpressionVisitor visitor) => visitor.VisitSwitch(this);
}
