using System.Reflection;

namespace System.Linq.Expressions;

/// <summary>An operator or conversion with one operand.</summary>
public sealed class UnaryExpression : Expression
{
    internal UnaryExpression(ExpressionType nodeType, Type type, Expression operand, MethodInfo method)
        : base(nodeType, type)
    {
        Operand = operand;
        Method = method;
    }

    public Expression Operand { get; }

    public MethodInfo? Method { get; }

    public bool IsLifted => NodeType is not (ExpressionType.TypeAs or ExpressionType.Quote or ExpressionType.Throw)
        && (Operators.IsLifted(Operand.Type, Method) || (TypeRules.IsNullable(Type) && Method?.ReturnType != Type));

    public bool IsLiftedToNull => IsLifted && TypeRules.IsNullable(Type);

    public UnaryExpression Update(Expression operand) =>
        operand == Operand
            ? this
            : MakeUnary(NodeType, operand, Type, Method);

    protected internal override Expression Accept(ExpressionVisitor visitor) => visitor.VisitUnary(this);
}
