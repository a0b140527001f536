using System.Reflection;

namespace System;

// Choosing one of a type's overloaded members by its parameters.
public abstract partial class Type
{
    public static Binder DefaultBinder => Binder.Default;

    public static Type[] GetTypeArray(object[] args) =>
        Array.ConvertAll(
            args, argument => argument?.GetType() ?? throw new ArgumentException("An argument is null.", nameof(args)));

    public ConstructorInfo? GetConstructor(Type[] types) =>
        GetConstructor(BindingFlags.Public | BindingFlags.Instance, types);

    public ConstructorInfo? GetConstructor(BindingFlags bindingAttr, Type[] types) =>
        GetConstructor(bindingAttr, null, types, null);

    public ConstructorInfo? GetConstructor(
        BindingFlags bindingAttr, Binder? binder, Type[] types, ParameterModifier[]? modifiers) =>
        GetConstructor(bindingAttr, binder, CallingConventions.Any, types, modifiers);

    public ConstructorInfo? GetConstructor(
        BindingFlags bindingAttr, Binder? binder, CallingConventions callConvention, Type[] types,
        ParameterModifier[]? modifiers) =>
        GetConstructorImpl(bindingAttr, binder, callConvention, Checked(types), modifiers);

    public MethodInfo? GetMethod(string name) => GetMethod(name, AllPublic);

    public MethodInfo? GetMethod(string name, BindingFlags bindingAttr) =>
        GetMethodImpl(name, bindingAttr, null, CallingConventions.Any, null, null);

    public MethodInfo? GetMethod(string name, Type[] types) => GetMethod(name, AllPublic, types);

    public MethodInfo? GetMethod(string name, Type[] types, ParameterModifier[]? modifiers) =>
        GetMethod(name, AllPublic, null, types, modifiers);

    public MethodInfo? GetMethod(string name, BindingFlags bindingAttr, Type[] types) =>
        GetMethod(name, bindingAttr, null, types, null);

    public MethodInfo? GetMethod(
        string name, BindingFlags bindingAttr, Binder? binder, Type[] types, ParameterModifier[]? modifiers) =>
        GetMethod(name, bindingAttr, binder, CallingConventions.Any, types, modifiers);

    public MethodInfo? GetMethod(
        string name, BindingFlags bindingAttr, Binder? binder, CallingConventions callConvention, Type[] types,
        ParameterModifier[]? modifiers) =>
        GetMethodImpl(name, bindingAttr, binder, callConvention, Checked(types), modifiers);

    public MethodInfo? GetMethod(string name, int genericParameterCount, Type[] types) =>
        GetMethod(name, genericParameterCount, types, null);

    public MethodInfo? GetMethod(
        string name, int genericParameterCount, Type[] types, ParameterModifier[]? modifiers) =>
        GetMethod(name, genericParameterCount, AllPublic, null, types, modifiers);

    public MethodInfo? GetMethod(string name, int genericParameterCount, BindingFlags bindingAttr, Type[] types) =>
        GetMethod(name, genericParameterCount, bindingAttr, null, types, null);

    public MethodInfo? GetMethod(
        string name, int genericParameterCount, BindingFlags bindingAttr, Binder? binder, Type[] types,
        ParameterModifier[]? modifiers) =>
        GetMethod(name, genericParameterCount, bindingAttr, binder, CallingConventions.Any, types, modifiers);

    public MethodInfo? GetMethod(
        string name, int genericParameterCount, BindingFlags bindingAttr, Binder? binder,
        CallingConventions callConvention, Type[] types, ParameterModifier[]? modifiers) =>
        GetMethodImpl(name, genericParameterCount, bindingAttr, binder, callConvention, Checked(types), modifiers);

    public PropertyInfo? GetProperty(string name) => GetProperty(name, AllPublic);

    public PropertyInfo? GetProperty(string name, BindingFlags bindingAttr) =>
        GetPropertyImpl(name, bindingAttr, null, null, null, null);

    public PropertyInfo? GetProperty(string name, Type? returnType) =>
        GetPropertyImpl(name, AllPublic, null, returnType, null, null);

    public PropertyInfo? GetProperty(string name, Type[] types) => GetProperty(name, null, types);

    public PropertyInfo? GetProperty(string name, Type? returnType, Type[] types) =>
        GetProperty(name, returnType, types, null);

    public PropertyInfo? GetProperty(string name, Type? returnType, Type[] types, ParameterModifier[]? modifiers) =>
        GetProperty(name, AllPublic, null, returnType, types, modifiers);

    public PropertyInfo? GetProperty(
        string name, BindingFlags bindingAttr, Binder? binder, Type? returnType, Type[] types,
        ParameterModifier[]? modifiers) =>
        GetPropertyImpl(name, bindingAttr, binder, returnType, Checked(types), modifiers);

    protected virtual ConstructorInfo? GetConstructorImpl(
        BindingFlags bindingAttr, Binder? binder, CallingConventions callConvention, Type[] types,
        ParameterModifier[]? modifiers) => Overloads.Select(GetConstructors(bindingAttr), types, bindingAttr);

    protected virtual MethodInfo? GetMethodImpl(
        string name, BindingFlags bindingAttr, Binder? binder, CallingConventions callConvention, Type[]? types,
        ParameterModifier[]? modifiers) => Choose(Named(Lists.Methods, name, bindingAttr), types, bindingAttr);

    protected virtual MethodInfo? GetMethodImpl(
        string name, int genericParameterCount, BindingFlags bindingAttr, Binder? binder,
        CallingConventions callConvention, Type[]? types, ParameterModifier[]? modifiers) =>
        Choose(
            Array.FindAll(
                Named(Lists.Methods, name, bindingAttr),
                method => method.TypeArguments.Length == genericParameterCount), types, bindingAttr);

    protected virtual PropertyInfo? GetPropertyImpl(
        string name, BindingFlags bindingAttr, Binder? binder, Type? returnType, Type[]? types,
        ParameterModifier[]? modifiers) =>
        Choose(
            Array.FindAll(
                Named(Lists.Properties, name, bindingAttr),
                property => returnType is null || property.PropertyType == returnType), types, bindingAttr);

    private static T Choose<T>(T[] candidates, Type[] types, BindingFlags flags) where T : MemberInfo =>
        types == null ? Overloads.Single(candidates) : Overloads.Select(candidates, types, flags);

    private static Type[] Checked(Type[] types) =>
        types is null || Array.IndexOf(types, null) >= 0 ? throw new ArgumentNullException(nameof(types)) : types;
}
