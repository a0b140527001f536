using System.Collections.ObjectModel;

namespace System.Linq.Expressions;

/// <summary>A new array, from its elements or its lengths.</summary>
public sealed class NewArrayExpression : Expression
{
    internal NewArrayExpression(ExpressionType nodeType, Type type, ReadOnlyCollection<Expression> expressions)
        : base(nodeType, type)
    {
        Expressions = expressions;
    }

    public ReadOnlyCollection<Expression> Expressions { get; }

    public NewArrayExpression Update(IEnumerable<Expression> expressions) =>
        Check.AreSame(expressions, Expressions)
            ? this
            : NodeType == ExpressionType.NewArrayInit
                ? NewArrayInit(Type.GetElementType(), expressions)
                : NewArrayBounds(Type.GetElementType(), expressions);

    protected internal override Expression Accept(ExpressionVisitor visitor) => visitor.VisitNewArray(this);
}
