using System.Collections.ObjectModel;

namespace System.Linq.Expressions;

/// <summary>An expression with handlers for its exceptions.</summary>
public sealed class TryExpression : Expression
{
    internal TryExpression(
        Type type, Expression body, Expression @finally, Expression fault, ReadOnlyCollection<CatchBlock> handlers)
        : base(ExpressionType.Try, type)
    {
        Body = body;
        Finally = @finally;
        Fault = fault;
        Handlers = handlers;
    }

    public Expression Body { get; }

    public Expression? Finally { get; }

    public Expression? Fault { get; }

    public ReadOnlyCollection<CatchBlock> Handlers { get; }

    public TryExpression Update(
        Expression body, IEnumerable<CatchBlock>? handlers, Expression? @finally, Expression? fault) =>
        body == Body && Check.AreSame(handlers, Handlers) && @finally == Finally && fault == Fault
            ? this
            : MakeTry(Type, body, @finally, fault, handlers);

    protected internal override Expression Accept(ExpressionVisitor visitor) => visitor.VisitTry(this);
}
