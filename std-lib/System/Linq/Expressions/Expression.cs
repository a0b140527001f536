namespace System.Linq.Expressions;

/// <summary>A node of an expression tree. The static methods make nodes, and check their types.</summary>
public abstract partial class Expression
{
    private readonly ExpressionType _nodeType;
    private readonly Type _type;

    /// <summary>
    /// For a kind of node that a program defines, which overrides <see cref="Type"/> and <see cref="Reduce"/>.
    /// </summary>
    protected Expression() : this(ExpressionType.Extension, null)
    {
    }

    private protected Expression(ExpressionType nodeType, Type type)
    {
        _nodeType = nodeType;
        _type = type;
    }

    public virtual ExpressionType NodeType => _nodeType;

    public virtual Type Type => _type ?? throw new InvalidOperationException("'" + GetType() + "' must override Type.");

    public virtual bool CanReduce => false;

    public virtual Expression Reduce() =>
        CanReduce ? throw new ArgumentException("'" + GetType() + "' must override Reduce.") : this;

    public Expression ReduceAndCheck()
    {
        Expression reduced = CanReduce ? Reduce() : this;
        return reduced is not null && reduced != this && TypeRules.Passes(reduced.Type, Type)
            ? reduced
            : throw new ArgumentException("'" + GetType() + "' does not reduce to another node of its type.");
    }

    public Expression ReduceExtensions() =>
        NodeType == ExpressionType.Extension ? ReduceAndCheck().ReduceExtensions() : this;

    public override string ToString() => new ExpressionPrinter().Print(this);

    protected internal virtual Expression Accept(ExpressionVisitor visitor) => visitor.VisitExtension(this);

    protected internal virtual Expression VisitChildren(ExpressionVisitor visitor) => visitor.Visit(ReduceAndCheck());
}
