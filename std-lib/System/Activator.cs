using System.Linq;
using System.Reflection;
using System.Runtime;
using System.Runtime.Remoting;

namespace System;

/// <summary>Creates objects of types that are known only at run time.</summary>
public static class Activator
{
    public static T CreateInstance<T>()
    {
        if (HasKnownConstructor<T>())
        {
            try
            {
                return Construct<T>();
            }
            catch (Exception error)
            {
                throw new TargetInvocationException(error);
            }
        }

        DefaultConstructor constructor = Unsafe.As<RuntimeType>(typeof(T)).DefaultConstructor;
        if (!typeof(T).IsValueType)
            return (T)constructor.Create(nonPublic: false);
        T value = default(T);
        constructor.Initialize(ref Unsafe.As<T, byte>(ref value), nonPublic: false);
        return value;
    }

    /// <summary>True only in optimised code that can call the constructor of <c>T</c> directly.</summary>
    [Intrinsic]
    private static bool HasKnownConstructor<T>() => false;

    [Intrinsic]
    private static T Construct<T>() => default;

    public static object? CreateInstance(Type type) => CreateInstance(type, nonPublic: false);

    public static object? CreateInstance(Type type, bool nonPublic)
    {
        Require.NotNull(type, nameof(type));
        return type.Has(TypeTraits.Nullable) ? null : ((RuntimeType)type).DefaultConstructor.Create(nonPublic);
    }

    public static object? CreateInstance(Type type, params object?[]? args) =>
        CreateInstance(type, BindingFlags.Default, null, args, null);

    public static object? CreateInstance(
        Type type, BindingFlags bindingAttr, Binder? binder, object?[]? args, CultureInfo? culture)
    {
        Require.NotNull(type, nameof(type));
        if ((bindingAttr & MemberLists.Everything) == 0)
            bindingAttr |= BindingFlags.Public | BindingFlags.Instance;
        CheckCreatable(type);
        ConstructorInfo[] constructors = type.GetConstructors(bindingAttr & ~BindingFlags.Static);
        if (Overloads.TryInvoke(constructors, null, args, bindingAttr, out object instance))
            return instance;
        return type.IsValueType && (args is null || args.Length == 0)
            ? CreateInstance(type)
            : throw new MissingMethodException("'" + type + "' has no constructor that takes these arguments.");
    }

    public static object? CreateInstance(Type type, object?[]? args, object?[]? activationAttributes) =>
        CreateInstance(type, BindingFlags.Default, null, args, null, activationAttributes);

    public static object? CreateInstance(
        Type type, BindingFlags bindingAttr, Binder? binder, object?[]? args, CultureInfo? culture,
        object?[]? activationAttributes) =>
        activationAttributes?.Length > 0
            ? throw new PlatformNotSupportedException("Activation attributes belong to remoting.")
            : CreateInstance(type, bindingAttr, binder, args, culture);

    public static ObjectHandle? CreateInstance(string assemblyName, string typeName) =>
        CreateInstance(assemblyName, typeName, null);

    public static ObjectHandle? CreateInstance(string assemblyName, string typeName, object?[]? activationAttributes) =>
        CreateInstance(assemblyName, typeName, false, BindingFlags.Default, null, null, null, activationAttributes);

    public static ObjectHandle? CreateInstance(
        string assemblyName, string typeName, bool ignoreCase, BindingFlags bindingAttr, Binder? binder,
        object?[]? args,
        CultureInfo? culture, object?[]? activationAttributes) =>
        new(
            CreateInstance(
                (assemblyName == null ? Assembly.GetExecutingAssembly() : Assembly.Load(assemblyName))
                    .GetType(typeName, true, ignoreCase), bindingAttr, binder, args, culture, activationAttributes));

    public static ObjectHandle? CreateInstanceFrom(string assemblyFile, string typeName) =>
        CreateInstanceFrom(assemblyFile, typeName, null);

    public static ObjectHandle? CreateInstanceFrom(
        string assemblyFile, string typeName, object?[]? activationAttributes) =>
        CreateInstanceFrom(assemblyFile, typeName, false, BindingFlags.Default, null, null, null, activationAttributes);

    public static ObjectHandle? CreateInstanceFrom(
        string assemblyFile, string typeName, bool ignoreCase, BindingFlags bindingAttr, Binder? binder,
        object?[]? args,
        CultureInfo? culture, object?[]? activationAttributes) =>
        new(
            CreateInstance(
                Assembly.LoadFrom(assemblyFile).GetType(typeName, true, ignoreCase), bindingAttr, binder, args, culture,
                activationAttributes));

    /// <summary>An instance of one of the library's own classes, which safe mode would deny to a program.</summary>
    internal static object CreateOwn(Type type, params object[] arguments)
    {
        object instance = ((RuntimeType)type).Allocate();
        ConstructorInfo constructor = type.GetConstructors(MemberLists.Everything & ~BindingFlags.Static)
            .Single(candidate => candidate.Parameters.Length == arguments.Length);
        new Invoker(constructor).Invoke(instance, arguments, BindingFlags.DoNotWrapExceptions);
        return instance;
    }

    internal static void CheckCreatable(Type type)
    {
        if (type.ContainsGenericParameters)
            throw new ArgumentException("'" + type + "' cannot be created, because it has unbound type parameters.");
        if (type.IsByRefLike || type == typeof(void))
            throw new NotSupportedException("'" + type + "' cannot be boxed.");
        if (type.IsAbstract)
            throw new MissingMethodException(
                "'" + type + "' cannot be created, because it is abstract or an interface.");
    }
}
