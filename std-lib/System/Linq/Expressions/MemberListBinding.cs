using System.Collections.ObjectModel;
using System.Reflection;

namespace System.Linq.Expressions;

/// <summary>Adds elements to a member.</summary>
public sealed class MemberListBinding : MemberBinding
{
    internal MemberListBinding(MemberInfo member, ReadOnlyCollection<ElementInit> initializers)
        : base(MemberBindingType.ListBinding, member)
    {
        Initializers = initializers;
    }

    public ReadOnlyCollection<ElementInit> Initializers { get; }

    public MemberListBinding Update(IEnumerable<ElementInit> initializers) =>
        Check.AreSame(initializers, Initializers)
            ? this
            : Expression.ListBind(Member, initializers);
}
