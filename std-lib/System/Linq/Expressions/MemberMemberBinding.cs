using System.Collections.ObjectModel;
using System.Reflection;

namespace System.Linq.Expressions;

/// <summary>Initializes the members of a member.</summary>
public sealed class MemberMemberBinding : MemberBinding
{
    internal MemberMemberBinding(MemberInfo member, ReadOnlyCollection<MemberBinding> bindings)
        : base(MemberBindingType.MemberBinding, member)
    {
        Bindings = bindings;
    }

    public ReadOnlyCollection<MemberBinding> Bindings { get; }

    public MemberMemberBinding Update(IEnumerable<MemberBinding> bindings) =>
        Check.AreSame(bindings, Bindings)
            ? this
            : Expression.MemberBind(Member, bindings);
}
