using System.Reflection;

namespace System.Linq.Expressions;

/// <summary>One part of an object initializer.</summary>
public abstract class MemberBinding
{
    private protected MemberBinding(MemberBindingType type, MemberInfo member)
    {
        BindingType = type;
        Member = member;
    }

    public MemberBindingType BindingType { get; }

    public MemberInfo Member { get; }

    public override string ToString() => new ExpressionPrinter().Print(this);
}
