using System.Collections.ObjectModel;

namespace System.Linq.Expressions;

/// <summary>A new object with an object initializer.</summary>
public sealed class MemberInitExpression : Expression
{
    internal MemberInitExpression(NewExpression newExpression, ReadOnlyCollection<MemberBinding> bindings)
        : base(ExpressionType.MemberInit, newExpression.Type)
    {
        NewExpression = newExpression;
        Bindings = bindings;
    }

    public NewExpression NewExpression { get; }

    public ReadOnlyCollection<MemberBinding> Bindings { get; }

    public MemberInitExpression Update(NewExpression newExpression, IEnumerable<MemberBinding> bindings) =>
        newExpression == NewExpression && Check.AreSame(bindings, Bindings)
            ? this
            : MemberInit(newExpression, bindings);

    protected internal override Expression Accept(ExpressionVisitor visitor) => visitor.VisitMemberInit(this);
}
