using System.Reflection;
using System.Runtime;

namespace System;

// Listing a type's members, and looking them up.
public abstract partial class Type
{
    private const BindingFlags AllPublic = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static;

    public ConstructorInfo TypeInitializer =>
        Overloads.Single(GetConstructors(BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static));

    internal abstract MemberLists Lists { get; }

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

    public FieldInfo GetField(string name) => GetField(name, AllPublic);

    public virtual FieldInfo GetField(string name, BindingFlags bindingAttr) =>
        Overloads.Single(Named(Lists.Fields, name, bindingAttr));

    public EventInfo GetEvent(string name) => GetEvent(name, AllPublic);

    public virtual EventInfo GetEvent(string name, BindingFlags bindingAttr) =>
        Overloads.Single(Named(Lists.Events, name, bindingAttr));

    public Type GetNestedType(string name) => GetNestedType(name, AllPublic);

    public virtual Type GetNestedType(string name, BindingFlags bindingAttr) =>
        Overloads.Single(Named(Lists.NestedTypes, name, bindingAttr));

    public MethodInfo GetMethod(string name) => GetMethod(name, AllPublic);

    public virtual MethodInfo GetMethod(string name, BindingFlags bindingAttr) =>
        Overloads.Single(Named(Lists.Methods, name, bindingAttr));

    public PropertyInfo GetProperty(string name) => GetProperty(name, AllPublic);

    public virtual PropertyInfo GetProperty(string name, BindingFlags bindingAttr) =>
        Overloads.Single(Named(Lists.Properties, name, bindingAttr));

    public MemberInfo[] GetMembers() => GetMembers(AllPublic);

    public virtual MemberInfo[] GetMembers(BindingFlags bindingAttr) => FindMembers(null, MemberTypes.All, bindingAttr);

    public MemberInfo[] GetMember(string name) => GetMember(name, AllPublic);

    public virtual MemberInfo[] GetMember(string name, BindingFlags bindingAttr) =>
        GetMember(name, MemberTypes.All, bindingAttr);

    /// <summary>A name that ends in <c>*</c> matches every name that starts with the rest.</summary>
    public virtual MemberInfo[] GetMember(string name, MemberTypes type, BindingFlags bindingAttr)
    {
        Require.NotNull(name, nameof(name));
        if (!name.EndsWith('*'))
            return FindMembers(name, type, bindingAttr);
        string prefix = name.Substring(0, name.Length - 1);
        return Array.FindAll(
            FindMembers(null, type, bindingAttr),
            member => member.Name.StartsWith(prefix, MemberLists.Comparison(bindingAttr)));
    }

    public virtual MemberInfo[] GetDefaultMembers() =>
        this.GetCustomAttribute<DefaultMemberAttribute>() is DefaultMemberAttribute marked
            ? GetMember(marked.MemberName)
            : new MemberInfo[0];

    public ConstructorInfo GetConstructor(Type[] types) =>
        GetConstructor(BindingFlags.Public | BindingFlags.Instance, types);

    public ConstructorInfo GetConstructor(BindingFlags bindingAttr, Type[] types) =>
        Overloads.Select(GetConstructors(bindingAttr), Checked(types), bindingAttr);

    public ConstructorInfo GetConstructor(
        BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers) =>
        GetConstructor(bindingAttr, types);

    public MethodInfo GetMethod(string name, Type[] types) => GetMethod(name, AllPublic, types);

    public MethodInfo GetMethod(string name, BindingFlags bindingAttr, Type[] types) =>
        Overloads.Select(Named(Lists.Methods, name, bindingAttr), Checked(types), bindingAttr);

    public MethodInfo GetMethod(
        string name, BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers) =>
        GetMethod(name, bindingAttr, types);

    public MethodInfo GetMethod(string name, int genericParameterCount, Type[] types) =>
        GetMethod(name, genericParameterCount, AllPublic, types);

    public MethodInfo GetMethod(string name, int genericParameterCount, BindingFlags bindingAttr, Type[] types)
    {
        MethodInfo[] candidates = Array.FindAll(
            Named(Lists.Methods, name, bindingAttr), method => method.TypeArguments.Length == genericParameterCount);
        return Overloads.Select(candidates, Checked(types), bindingAttr);
    }

    public PropertyInfo GetProperty(string name, Type returnType) =>
        Overloads.Single(PropertiesOfType(name, AllPublic, returnType));

    public PropertyInfo GetProperty(string name, Type[] types) => GetProperty(name, null, types);

    public PropertyInfo GetProperty(string name, Type returnType, Type[] types) =>
        GetProperty(name, AllPublic, null, returnType, types, null);

    public PropertyInfo GetProperty(
        string name,
        BindingFlags bindingAttr,
        Binder binder,
        Type returnType,
        Type[] types,
        ParameterModifier[] modifiers) =>
        Overloads.Select(PropertiesOfType(name, bindingAttr, returnType), Checked(types), bindingAttr);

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

    public object InvokeMember(string name, BindingFlags invokeAttr, Binder binder, object target, object[] args)
    {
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

    private static Type[] Checked(Type[] types) =>
        types is null || Array.IndexOf(types, null) >= 0 ? throw new ArgumentNullException(nameof(types)) : types;

    private T[] Named<T>(T[] members, string name, BindingFlags flags) where T : MemberInfo =>
        Lists.Filter(members, name ?? throw new ArgumentNullException(nameof(name)), flags);

    private PropertyInfo[] PropertiesOfType(string name, BindingFlags flags, Type type) =>
        Array.FindAll(Named(Lists.Properties, name, flags), property => type is null || property.PropertyType == type);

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

    private MemberInfo[] FindMembers(string name, MemberTypes kinds, BindingFlags flags)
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
        return Lists.Filter(members.ToArray(), name, flags);
    }
}
