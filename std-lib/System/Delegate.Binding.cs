using System.Reflection;
using System.Runtime;

namespace System;

// Making and invoking delegates through reflection.
public abstract partial class Delegate
{
    private const BindingFlags AnyAccess = BindingFlags.Public | BindingFlags.NonPublic;

    public static Delegate CreateDelegate(Type type, MethodInfo method) =>
        CreateDelegate(type, method, throwOnBindFailure: true);

    public static Delegate? CreateDelegate(Type type, MethodInfo method, bool throwOnBindFailure) =>
        Bind(type, method, null, isClosed: false) ?? Unbound(type, throwOnBindFailure);

    public static Delegate CreateDelegate(Type type, object? firstArgument, MethodInfo method) =>
        CreateDelegate(type, firstArgument, method, throwOnBindFailure: true);

    public static Delegate? CreateDelegate(
        Type type, object? firstArgument, MethodInfo method, bool throwOnBindFailure) =>
        Bind(type, method, firstArgument, isClosed: true)
        ?? (firstArgument is null ? Bind(type, method, null, isClosed: false) : null)
        ?? Unbound(type, throwOnBindFailure);

    public static Delegate CreateDelegate(Type type, object target, string method)
    {
        Require.NotNull(target, nameof(target));
        return BindByName(type, target.GetType(), method, target);
    }

    public static Delegate CreateDelegate(Type type, Type target, string method)
    {
        Require.NotNull(target, nameof(target));
        return BindByName(type, target, method, null);
    }

    public object? DynamicInvoke(params object?[]? args) => InvokeMethodOf(GetType()).Invoke(this, args);

    internal static MethodInfo InvokeMethodOf(Type type)
    {
        Require.NotNull(type, nameof(type));
        return type.BaseType == typeof(MulticastDelegate)
            ? type.GetMethod("Invoke")
            : throw new ArgumentException("'" + type + "' is not a delegate type.", nameof(type));
    }

    private static Delegate BindByName(Type type, Type owner, string name, object target)
    {
        Require.NotNull(name, "method");
        BindingFlags flags =
            AnyAccess | (target is null ? BindingFlags.Static | BindingFlags.FlattenHierarchy : BindingFlags.Instance);
        foreach (MethodInfo method in owner.Lists.Filter(owner.Lists.Methods, name, flags))
        {
            if (Bind(type, method, target, target is not null) is Delegate bound)
                return bound;
        }
        return Unbound(type, throws: true);
    }

    private static Delegate Unbound(Type type, bool throws) =>
        throws ? throw new ArgumentException("The method does not have the signature of '" + type + "'.") : null;

    /// <summary>
    /// Null if the signatures disagree. A closed delegate supplies the method's first argument itself.
    /// </summary>
    private static Delegate Bind(Type type, MethodInfo method, object target, bool isClosed)
    {
        MethodInfo invoke = InvokeMethodOf(type);
        Require.NotNull(method, nameof(method));
        if (!CanBind(invoke, method, target, isClosed))
            return null;
        Members.PermitMethod(method._id);
        Members.PermitMethod(invoke._id);
        bool isOverridable =
            method.IsVirtual && !method.IsFinal && !method.IsStatic && !method.DeclaringType.IsValueType;
        int id = isOverridable && target is not null
            ? Members.ResolveVirtual(RuntimeType.Of(target)._id, method._id)
            : method._id;
        var bound = (Delegate)((RuntimeType)type).Allocate();
        bound._target = isClosed ? target : bound;
        bound._method = isOverridable && !isClosed ? Members.VirtualEntry(id) : Members.Entry(id);
        bound._entry = !isClosed
            ? Members.OpenDelegateEntry(((RuntimeType)type)._id)
            : method.IsStatic ? bound._method
            : Members.BoxedEntry(id);
        return bound;
    }

    private static bool CanBind(MethodInfo invoke, MethodInfo method, object target, bool isClosed)
    {
        var taken = new List<Type>(ParameterInfo.TypesOf(method.Parameters));
        Type owner = method.DeclaringType;
        if (!method.IsStatic)
            taken.Insert(0, owner.IsValueType && !isClosed ? owner.MakeByRefType() : owner);
        if (method.ContainsGenericParameters || taken.Count != invoke.Parameters.Length + (isClosed ? 1 : 0))
            return false;
        if (isClosed)
        {
            // No box holds a whole nullable value.
            if (Nullable.GetUnderlyingType(taken[0]) is not null)
                return false;
            // Only `this` can be unboxed on the way.
            if (!((RuntimeType)taken[0]).IsObject && (method.IsStatic || target is null))
                return false;
            if (target is not null && !taken[0].IsInstanceOfType(target))
                return false;
            taken.RemoveAt(0);
        }
        return Passes(method.ReturnType, invoke.ReturnType)
            && Array.TrueForAll(
                invoke.Parameters, parameter => Passes(parameter.ParameterType, taken[parameter.Position]));
    }

    /// <summary>Whether a value of one type serves as the other with no change to its bits.</summary>
    private static bool Passes(Type from, Type to) => ((RuntimeType)from).IsObject
        ? to.IsAssignableFrom(from)
        : (from.IsEnum ? from.GetEnumUnderlyingType() : from) == (to.IsEnum ? to.GetEnumUnderlyingType() : to);
}
