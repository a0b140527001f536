using System.Reflection;
using System.Runtime;

namespace System;

// Listing a type's members, and looking them up.
public abstract partial class Type
{
    private const BindingFlags AllPublic = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static;
    public static readonly MemberFilter FilterName = (member, name) => HasName(member, name, StringComparison.Ordinal);
    public static readonly MemberFilter FilterNameIgnoreCase =
        (member, name) => HasName(member, name, StringComparison.OrdinalIgnoreCase);
    public static readonly MemberFilter FilterAttribute = HasAttributes;

    public ConstructorInfo? TypeInitializer =>
        Overloads.Single(GetConstructors(BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static));

    internal virtual MemberLists Lists => ((RuntimeType)UnderlyingSystemType).Lists;

    public ConstructorInfo[] GetConstructors() => GetConstructors(BindingFlags.Public | BindingFlags.Instance);

    public virtual ConstructorInfo[] GetConstructors(BindingFlags bindingAttr) =>
        Lists.Filter(Lists.Constructors, null, bindingAttr);

    public MethodInfo[] GetMethods() => GetMethods(AllPublic);

    public virtual MethodInfo[] GetMethods(BindingFlags bindingAttr) => Lists.Filter(Lists.Methods, null, bindingAttr);

    public FieldInfo[] GetFields() => GetFields(AllPublic);

    public virtual FieldInfo[] GetFields(BindingFlags bindingAttr) => Lists.Filter(Lists.Fields, null, bindingAttr);

    public PropertyInfo[] GetProperties() => GetProperties(AllPublic);

    public virtual PropertyInfo[] GetProperties(BindingFlags bindingAttr) =>
        Lists.Filter(Lists.Properties, null, bindingAttr);

    public virtual EventInfo[] GetEvents() => GetEvents(AllPublic);

    public virtual EventInfo[] GetEvents(BindingFlags bindingAttr) => Lists.Filter(Lists.Events, null, bindingAttr);

    public Type[] GetNestedTypes() => GetNestedTypes(AllPublic);

    public virtual Type[] GetNestedTypes(BindingFlags bindingAttr) =>
        Lists.Filter(Lists.NestedTypes, null, bindingAttr);

    public FieldInfo? GetField(string name) => GetField(name, AllPublic);

    public virtual FieldInfo? GetField(string name, BindingFlags bindingAttr) =>
        Overloads.Single(Named(Lists.Fields, name, bindingAttr));

    public EventInfo? GetEvent(string name) => GetEvent(name, AllPublic);

    public virtual EventInfo? GetEvent(string name, BindingFlags bindingAttr) =>
        Overloads.Single(Named(Lists.Events, name, bindingAttr));

    public Type? GetNestedType(string name) => GetNestedType(name, AllPublic);

    public virtual Type? GetNestedType(string name, BindingFlags bindingAttr) =>
        Overloads.Single(Named(Lists.NestedTypes, name, bindingAttr));

    public MemberInfo[] GetMembers() => GetMembers(AllPublic);

    public virtual MemberInfo[] GetMembers(BindingFlags bindingAttr) => MembersOfKinds(MemberTypes.All, bindingAttr);

    public MemberInfo[] GetMember(string name) => GetMember(name, AllPublic);

    public virtual MemberInfo[] GetMember(string name, BindingFlags bindingAttr) =>
        GetMember(name, MemberTypes.All, bindingAttr);

    /// <summary>A name that ends in <c>*</c> matches every name that starts with the rest.</summary>
    public virtual MemberInfo[] GetMember(string name, MemberTypes type, BindingFlags bindingAttr)
    {
        Require.NotNull(name, nameof(name));
        return Array.FindAll(
            MembersOfKinds(type, bindingAttr), member => HasName(member, name, MemberLists.Comparison(bindingAttr)));
    }

    public virtual MemberInfo[] GetDefaultMembers() =>
        this.GetCustomAttribute<DefaultMemberAttribute>() is DefaultMemberAttribute marked
            ? GetMember(marked.MemberName)
            : new MemberInfo[0];

    public virtual InterfaceMapping GetInterfaceMap(Type interfaceType)
    {
        Require.NotNull(interfaceType, nameof(interfaceType));
        if (IsInterface || !interfaceType.IsInterface || !interfaceType.IsAssignableFrom(this))
            throw new ArgumentException(
                "'" + this + "' is not a class or struct that implements '" + interfaceType + "'.");
        MethodInfo[] declared = Array.FindAll(interfaceType.Lists.Methods, method => method.IsVirtual);
        int Implementation(int method) =>
            Members.MethodDefinition(Members.ResolveVirtual(((RuntimeType)this)._id, method));
        MethodInfo[] targets =
            Array.ConvertAll(declared, method => (MethodInfo)MethodBase.FromId(Implementation(method._id), this));
        return new InterfaceMapping
        {
            TargetType = this,
            InterfaceType = interfaceType,
            InterfaceMethods = declared,
            TargetMethods = targets,
        };
    }

    public virtual object? InvokeMember(
        string name, BindingFlags invokeAttr, Binder? binder, object? target, object?[]? args,
        ParameterModifier[]? modifiers, CultureInfo? culture, string[]? namedParameters)
    {
        if (namedParameters?.Length > 0)
            throw new NotSupportedException("Arguments cannot be passed by name.");

        BindingFlags flags = (invokeAttr & MemberLists.Everything) == 0
            ? invokeAttr | AllPublic
            : invokeAttr;
        if ((flags & BindingFlags.CreateInstance) != 0)
            return Activator.CreateInstance(this, flags, binder, args, null);
        if ((flags & (BindingFlags.GetField | BindingFlags.SetField)) != 0 && GetField(name, flags) is FieldInfo field)
        {
            if ((flags & BindingFlags.GetField) != 0)
                return field.GetValue(target);
            field.SetValue(
                target,
                args?.Length == 1
                    ? args[0]
                    : throw new ArgumentException("A field is set from one value.", nameof(args)));
            return null;
        }
        List<MethodBase> candidates = InvokableMethods(name, flags);
        if (Overloads.TryInvoke(candidates.ToArray(), target, args, flags, out object result))
            return result;
        bool wantsMethod =
            (flags & (BindingFlags.InvokeMethod | BindingFlags.GetProperty | BindingFlags.SetProperty)) != 0;
        string message = "'" + this + "' has no member '" + name + "' that suits the request.";
        throw wantsMethod ? new MissingMethodException(message) : (Exception)new MissingFieldException(message);
    }

    public object? InvokeMember(
        string name, BindingFlags invokeAttr, Binder? binder, object? target, object?[]? args) =>
        InvokeMember(name, invokeAttr, binder, target, args, null);

    public object? InvokeMember(
        string name, BindingFlags invokeAttr, Binder? binder, object? target, object?[]? args, CultureInfo? culture) =>
        InvokeMember(name, invokeAttr, binder, target, args, null, culture, null);

    public virtual MemberInfo[] FindMembers(
        MemberTypes memberType, BindingFlags bindingAttr, MemberFilter? filter, object? filterCriteria) =>
        Array.FindAll(
            MembersOfKinds(memberType, bindingAttr), member => filter?.Invoke(member, filterCriteria) ?? true);

    public virtual Type[] FindInterfaces(TypeFilter filter, object? filterCriteria) =>
        Array.FindAll(GetInterfaces(), type => filter(type, filterCriteria));

    public virtual MemberInfo GetMemberWithSameMetadataDefinitionAs(MemberInfo member) =>
        Array.Find(GetMembers(MemberLists.Everything), member.HasSameMetadataDefinitionAs)
        ?? throw new ArgumentException($"'{this}' has no member that is defined as '{member}' is.", nameof(member));

    private T[] Named<T>(T[] members, string name, BindingFlags flags) where T : MemberInfo =>
        Lists.Filter(members, name ?? throw new ArgumentNullException(nameof(name)), flags);

    private List<MethodBase> InvokableMethods(string name, BindingFlags flags)
    {
        var methods = new List<MethodBase>();
        if ((flags & BindingFlags.InvokeMethod) != 0)
            methods.AddRange(Named(Lists.Methods, name, flags));
        foreach (PropertyInfo property in Named(Lists.Properties, name, flags))
        {
            if ((flags & BindingFlags.GetProperty) != 0 && property.CanRead)
                methods.Add(property.GetMethod);
            if ((flags & BindingFlags.SetProperty) != 0 && property.CanWrite)
                methods.Add(property.SetMethod);
        }
        return methods;
    }

    private MemberInfo[] MembersOfKinds(MemberTypes kinds, BindingFlags flags)
    {
        var members = new List<MemberInfo>();
        if ((kinds & MemberTypes.Method) != 0)
            members.AddRange(Lists.Methods);
        if ((kinds & MemberTypes.Constructor) != 0)
            members.AddRange(Lists.Constructors);
        if ((kinds & MemberTypes.Property) != 0)
            members.AddRange(Lists.Properties);
        if ((kinds & MemberTypes.Event) != 0)
            members.AddRange(Lists.Events);
        if ((kinds & MemberTypes.Field) != 0)
            members.AddRange(Lists.Fields);
        if ((kinds & (MemberTypes.NestedType | MemberTypes.TypeInfo)) != 0)
            members.AddRange(Lists.NestedTypes);
        return Lists.Filter(members.ToArray(), null, flags);
    }

    private static bool HasName(MemberInfo member, object name, StringComparison comparison) =>
        (string)name is [.. var prefix, '*']
            ? member.Name.StartsWith(prefix, comparison)
            : member.Name.Equals((string)name, comparison);

    // Fields and methods keep their access in the same bits, and it must match exactly.
    private static bool HasAttributes(MemberInfo member, object criteria)
    {
        const int AccessMask = (int)MethodAttributes.MemberAccessMask;
        int wanted = Convert.ToInt32(criteria);
        int? actual = (int?)(member as MethodBase)?.Attributes ?? (int?)(member as FieldInfo)?.Attributes;
        return (actual & (wanted | ((wanted & AccessMask) != 0 ? AccessMask : 0))) == wanted;
    }
}
