using System.Collections.ObjectModel;

namespace System.Linq.Expressions;

/// <summary>A function, which can be compiled to a delegate.</summary>
public abstract class LambdaExpression : Expression
{
    private protected LambdaExpression(
        Type type, Expression body, string name, bool tailCall, ReadOnlyCollection<ParameterExpression> parameters)
        : base(ExpressionType.Lambda, type)
    {
        Body = body;
        Name = name;
        TailCall = tailCall;
        Parameters = parameters;
    }

    public Expression Body { get; }

    public string? Name { get; }

    public bool TailCall { get; }

    public ReadOnlyCollection<ParameterExpression> Parameters { get; }

    public Type ReturnType => Delegate.InvokeMethodOf(Type).ReturnType;

    public Delegate Compile() => LambdaCompiler.Compile(this, Array.Empty<ParameterExpression>()).Bind(null);

    // There is no interpreter to prefer.
    public Delegate Compile(bool preferInterpretation) => Compile();
}
