using System.Reflection;

namespace System.Linq.Expressions;

/// <summary>Sets a member in an object initializer.</summary>
public sealed class MemberAssignment : MemberBinding
{
    internal MemberAssignment(MemberInfo member, Expression expression) : base(MemberBindingType.Assignment, member)
    {
        Expression = expression;
    }

    public Expression Expression { get; }

    public MemberAssignment Update(Expression expression) =>
        expression == Expression
            ? this
            : Expression.Bind(Member, expression);
}
