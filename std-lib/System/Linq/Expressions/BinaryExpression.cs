using System.Reflection;

namespace System.Linq.Expressions;

/// <summary>An operator with two operands.</summary>
public sealed class BinaryExpression : Expression
{
    internal BinaryExpression(
        ExpressionType nodeType,
        Type type,
        Expression left,
        Expression right,
        MethodInfo method,
        LambdaExpression conversion)
        : base(nodeType, type)
    {
        Left = left;
        Right = right;
        Method = method;
        Conversion = conversion;
    }

    public Expression Left { get; }

    public Expression Right { get; }

    public MethodInfo? Method { get; }

    public LambdaExpression? Conversion { get; }

    public bool IsLifted =>
        NodeType is not (ExpressionType.Coalesce or ExpressionType.Assign) && Operators.IsLifted(Left.Type, Method);

    public bool IsLiftedToNull => IsLifted && TypeRules.IsNullable(Type);

    public BinaryExpression Update(Expression left, LambdaExpression? conversion, Expression right) =>
        left == Left && conversion == Conversion && right == Right
            ? this
            : Rebuild(left, conversion, right);

    protected internal override Expression Accept(ExpressionVisitor visitor) => visitor.VisitBinary(this);

    private BinaryExpression Rebuild(Expression left, LambdaExpression conversion, Expression right)
    {
        bool comparesReferences = Method is null && !Left.Type.IsValueType && !Right.Type.IsValueType;
        if (comparesReferences && NodeType is ExpressionType.Equal or ExpressionType.NotEqual)
            return NodeType == ExpressionType.Equal ? ReferenceEqual(left, right) : ReferenceNotEqual(left, right);
        return MakeBinary(NodeType, left, right, IsLiftedToNull, Method, conversion);
    }
}
