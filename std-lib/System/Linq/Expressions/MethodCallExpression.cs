using System.Collections.ObjectModel;
using System.Reflection;

namespace System.Linq.Expressions;

/// <summary>A call of a method.</summary>
public sealed class MethodCallExpression : Expression
{
    internal MethodCallExpression(Expression @object, MethodInfo method, ReadOnlyCollection<Expression> arguments)
        : base(ExpressionType.Call, method.ReturnType)
    {
        Object = @object;
        Method = method;
        Arguments = arguments;
    }

    public Expression? Object { get; }

    public MethodInfo Method { get; }

    public ReadOnlyCollection<Expression> Arguments { get; }

    public MethodCallExpression Update(Expression? @object, IEnumerable<Expression>? arguments) =>
        @object == Object && Check.AreSame(arguments, Arguments)
            ? this
            : Call(@object, Method, arguments);

    protected internal override Expression Accept(ExpressionVisitor visitor) => visitor.VisitMethodCall(this);
}
