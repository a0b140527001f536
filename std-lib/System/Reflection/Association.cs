using System.Runtime;

namespace System.Reflection;

/// <summary>The row of a property or an event, with the methods that belong to it.</summary>
internal sealed class Association
{
    internal const int Setter = 0x1;
    internal const int Getter = 0x2;
    internal const int Adder = 0x8;
    internal const int Remover = 0x10;
    internal const int Raiser = 0x20;

    internal readonly RuntimeType Owner;
    internal readonly Type ReflectedType;
    internal readonly int Token;
    internal readonly string Name;

    internal Association(RuntimeType owner, Type reflectedType, int token)
    {
        Owner = owner;
        ReflectedType = reflectedType;
        Token = token;
        Name = Metadata.Name(owner.Module.Id, token);
    }

    internal int Flags => Metadata.Flags(Owner.Module.Id, Token);

    internal static MethodInfo Visible(MethodInfo accessor, bool nonPublic) =>
        nonPublic || accessor?.IsPublic == true ? accessor : null;

    /// <summary>A derived type does not see the private accessors of its bases.</summary>
    internal MethodInfo Accessor(int semantics)
    {
        int token = Metadata.Accessor(Owner.Module.Id, Token, semantics);
        MethodInfo method = token == 0
            ? null
            : (MethodInfo)MethodBase.FromId(Members.Resolve(Owner._id, token), ReflectedType);
        return method is not null && method.IsPrivate && Owner != ReflectedType ? null : method;
    }

    /// <summary>The member of this name in the class whose method the accessor overrides.</summary>
    internal MemberInfo Overridden(MethodInfo accessor, MemberTypes kind)
    {
        const BindingFlags Declared =
            BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.DeclaredOnly;
        if (accessor?.Overridden is not MethodInfo overridden)
            return null;
        return Array.Find(
            overridden.DeclaringType.GetMember(Name, kind, Declared),
            member =>
                member is not PropertyInfo property || Array.IndexOf(property.GetAccessors(true), overridden) >= 0);
    }
}
